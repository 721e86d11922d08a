"""The casual player: a model of how people play, fitted to real games. Start at model.py."""
