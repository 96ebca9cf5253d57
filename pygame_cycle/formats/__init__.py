"""Files in and out: pictures, palettes and sidecars."""
