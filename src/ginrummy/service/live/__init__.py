"""Tables in memory, presence, timeouts, events and the bot's driver."""
