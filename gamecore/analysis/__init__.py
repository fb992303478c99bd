"""Questions about any game that follows the protocol. Nothing here knows a rule."""
