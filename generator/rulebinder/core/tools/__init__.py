"""Tools and tables at work.

A `Request` says what to run. `perform` decides the tool's `inputs`, then hands a `Run` to its
procedure and works out its `yaml_values`. Both fill one `ToolUse`: chance comes from its `Roller`,
and what it will show goes in its `Fields`. `keeping` repeats that around the fields that a player
has kept, and `counting` repeats it for each way that the dice can fall.
"""
