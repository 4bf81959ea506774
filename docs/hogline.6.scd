hogline(6)

# NAME

hogline - a curling game, and the engine under it

# SYNOPSIS

*hogline* [_command_] [_options_]

# DESCRIPTION

With no command, *hogline* opens a window in which to play. Press T in a game to
tune the ice, and H for the controls. With no display, two opponents play in the
terminal instead. Every command lists its options with *--help*.

# COMMANDS

*play* [*--red* _player_] [*--yellow* _player_]
	Open the window. A player is *human*, an opponent's name or path with any
	knobs, as in ada,bold=0.8, or *program:*_command_ for a Digital Curling 3 client.

*match* _red_ _yellow_
	Play one game between two opponents, in the terminal. *--grades* marks each shot.

*arena* _opponent_...
	Play many games, and say which opponent is the stronger.

*merge* _file_...
	Report on the shards of an arena together.

*why* [_results_]
	Say where an opponent gave away its chances in an arena.

*review* _file_
	Say what each call, throw and sweep of one game cost.

*tune* _opponent_ [_against_]
	Tune an opponent's knobs by playing games.

*test* _opponent_ [_positions_...]
	Check its calls in positions whose answers are known.

*selfplay* *--out* _file_ [_opponent_...]
	Write training data for NumPy or pandas.

*replay* _file_
	Watch a recorded game, or check it with *--verify*.

*analyse* _position_
	Print the best calls in a position.

*connect* _host_ _port_
	Play on a Digital Curling 3 server.

*new* _name_
	Write a working opponent or, with *--rules*, rules.

*measure*
	Measure an ice.

*bench*
	Time the engine and the opponents.

*run* _file_ [_arguments_]
	Run a Lua script that uses the engine.

# OPTIONS

*play*, *match* and *arena* share these, among others. Each name may also be one
of your own, or a path.

*--mode* _name_
	hammer, drawweight, sweep, regulation, doubles or digital.

*--level* _name_
	How much is uncertain: exact, league or elite.

*--ice* _name_, *--set* _knob_=_value_
	Choose an ice, and turn its knobs.

*--seed* _number_
	One seed always gives the same game between two opponents.

# FILES

_$XDG_DATA_HOME/hogline_, usually _~/.local/share/hogline_
	Your opponents, ices, modes, levels, rules, positions, games, bonspiels,
	pictures and settings.

# EXIT STATUS

0 on success, 2 for options that cannot be read, and 1 for any other failure.

# SEE ALSO

The manual is in _share/doc/hogline_, under the prefix that holds the program.
