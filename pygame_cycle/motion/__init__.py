"""Motion for still art: chosen pixels become entries that show their neighbours' colours in turn."""
