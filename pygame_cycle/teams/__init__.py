"""Team colours: which entries belong to a team, and what they become."""
