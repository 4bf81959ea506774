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
	knobs, as in ada,bold=0.8, *team:*_name_, or *program:*_command_ for a Digital Curling 3 client.

*match* _red_ _yellow_
	Play one game between two opponents, in the terminal. *--grades* marks each
	shot, and *--record* keeps the game.

*arena* _opponent_...
	Play many games, and say which opponent is the stronger. The seed is 1 unless
	it is given, and the results do not depend on *--jobs*. A pair of games is one
	sample, and a verdict needs 2.6 standard errors, or more with several pairings.
	Players are about as strong once the whole interval is within 20 Elo.
	*--sprt* is Wald's sequential test
	of a gain of *--margin* Elo, which errs under 5% of the time either way, and
	gives up at 20,000 games. The report gives Elo above the last player named,
	points and blanks with the hammer, steals and forces without it, and the games
	that the first player lost with the first hammer. A second run of the same
	arena waits for the first.

*merge* _file_...
	Report on the shards of an arena together. Each machine or job plays one, with
	*--shard* I/N and *--out*. A shard that is missing, doubled or from another
	arena is refused, and one that is unfinished is pointed out.

*why* [_results_]
	Say where an opponent gave away its chances in an arena. It runs only the
	champion, so the opponent may have been edited since. After Ctrl-C it reports on
	the games that it has read. *--save* never replaces a file.

*review* _file_
	Say what each call, throw and sweep of one game cost, with the better call
	wherever it was worth three points. A record with no calls counts the throw as
	the call.

*tune* _opponent_ [_against_]
	Tune an opponent's knobs by playing games, with SPSA. A knob needs its _min_ and
	_max_. The same command carries on after a kill, or with more *--games*. On up
	to eight cores, the answer depends on the seed alone.

*test* _opponent_ [_positions_...]
	Check its calls in positions whose answers are known. Folders may be eight
	deep.

*selfplay* *--out* _file_ [_opponent_...]
	Write training data for NumPy or pandas. It resumes as *arena* does. Shards hold
	different games, so their files can be joined.

*replay* _file_
	Watch a recorded game, or check it with *--verify*. A Digital Curling log may be
	8 MB, or cut short. Hogline plays each end's last stone itself, and keeps the
	server's score. That simulator drifts from ours, so *--verify* allows its stones
	20 mm, or 40 mm in a hit, and as far as a tiny nudge to the throw moves them.

*analyse* _position_
	Print the best calls in a position. *--call*, up to four times, sets a call of
	your own beside the champion's: in words, as in 'out-turn draw to the top four',
	or as speed=2.4,broom=-0.8,turn=1. *--red* and *--yellow* say who throws: a
	shooting percentage, or *team:*_name_. *--play-outs* is how many ends are played
	out for each call: 96 with *--call*, and otherwise none.

*odds*
	Print red's chance of winning by the score, the ends left and the hammer, for up
	to 12 ends and a lead of 5. *--score* 3-4 with *--left* 2 answers a skip's
	dilemmas there. The mode is regulation unless it is given. *--red* and
	*--yellow* are as in *analyse*. Without them the table is for any two teams of
	the level, of which the better is likelier to lead; *--even* makes them equal,
	as a review does. In doubles, *--power-plays* says who still has one: none
	(the default), red, yellow or both.

*report* _file_... [*--out* _page_] [*--csv* _figures_]
	Write one page of HTML, to print, about a game or a season of up to 200. With
	neither option it is report.html. A file
	is a record, a chart, a file with a chart on each line, a log, or a folder of
	them. A file in a folder that cannot be read is left out, and named. *--csv*
	writes the figures, each table under its title and with chances in per cent.
	There, text that starts with =, +, - or @ is led by an apostrophe.

*connect* _host_ _port_
	Play on a Digital Curling 3 server.

*serve*
	Serve the page, and games between friends, until Ctrl-C. *--port* is 8420 and
	*--bind* is 127.0.0.1 unless they are given. The games are kept in *--data*, by
	default hosted/ among your files: up to *--games*, each for *--days* after its
	last stone. *--page* is the folder that ./run web builds.

*join* _link_
	Open a friend's link in the window.

*new* _name_
	Write a working opponent or, with *--team*, *--rules* or *--overlay*, one of those.
	*--from* copies a bundled one, and the champion as a folder of all its parts.

*measure*
	Measure an ice.

*bench*
	Time the engine and the opponents.

*run* _file_ [_arguments_]
	Run a Lua script that uses the engine.

# OPTIONS

The commands that play games share these, and *--rules*, *--scenario*, *--ends*,
*--hammer*, *--error*, *--think* and *--memory*. Each name may also be one of your
own, or a path. No option but *--set* and *--call* may be given twice.

*--mode* _name_
	hammer, drawweight, sweep, regulation, doubles or digital.

*--level* _name_
	How much is uncertain: exact, league or elite.

*--ice* _name_, *--set* _knob_=_value_
	Choose an ice, and turn its knobs.

*--seed* _number_
	One seed always gives the same game between two opponents.

*--overwrite*
	Let *--record*, *--plot*, *--png*, *--csv*, or the *--out* of *selfplay*,
	*merge* and *report*, replace a file that is there.

*--resume*
	Let *arena*, *tune* or *selfplay* reuse stored games whose code cannot be
	checked, such as a program's.

# JSON

With *--json*, a command prints one object. Errors, and whatever opponents print,
go to standard error. Chances and costs run from 0 to 1.

*match*
	_winner_ (red, yellow or null); _score_, _faults_ and _players_, by team; _ends_,
	each with _red_, _yellow_ and _hammer_; _finish_ (played, conceded, forfeited or
	outOfStones); _mode_, _ice_, _seed_ and _level_.

*arena*, *merge*
	_games_, _seed_, _missing_, _firstHammerWins_, and _tossDecided_ if that is nine
	games in ten. Each of _pairings_ has _first_, _second_, _wins_, _losses_, _elo_,
	_low_, _high_, _verdict_, and _adjusted_, with those three less the luck. Where
	luck is not known, _unadjusted_ says why. Each of _players_ has _name_, _wins_, _losses_,
	_draws_, _faults_, _elo_, _hammerEnds_ (a count for each score from -3 to 3),
	_hammerPoints_, _blanks_, _steals_, _forces_, _meanThinking_, _longestThinking_,
	_withFirstHammer_, _withoutFirstHammer_ and the first six _unexplainedLosses_.

*why*
	_player_, _games_, _won_ and _faults_; the row _total_ and its _margin_; the rows
	_byShot_, _byStage_, _byHammer_, _byTurn_ and _byMiss_; _instead_, each with _called_, _better_,
	_stones_ and _calls_; and _worst_, each with _game_, _end_, _stone_, _called_,
	_better_, _cost_, and any _file_, or _isOnlyRiskier_ if no goal can tell the two
	calls apart. A row has _name_, _stones_, _calls_, _sweeping_,
	_throws_, and _luck_, which counts good throws against bad. A call has _name_,
	_kind_, _speed_, _broom_, _turn_ and _chance_. A cost has _call_, _throw_ and
	_sweeping_.

*review*
	_players_, _winner_, _score_, each team's _costs_, and the _end_ and _stone_ of
	the _decider_. Each of _plays_ has _end_, _stone_, _team_, _action_, red's chance
	in _redBefore_ and _redAfter_, and for a throw _called_, _better_ and _cost_.

*analyse*
	_team_; the _verdict_, a sentence; the opponent's _calls_; _given_, one for each
	*--call*, in order; and how often the first call works, as _made_ in _tries_. A
	call has _call_, _speed_, _broom_, _turn_ and the opponent's own _value_; the
	chance of winning in _win_, which is from _low_ to _high_ nine times in ten; the
	share that is _made_; _outcomes_, the chance of each result of the end for the
	thrower, keyed "-1", "0", "2" and so on; and in words, any usual _miss_ and the
	other team's best _reply_.

*odds*
	_title_, _notes_ and _cells_, one for each score that a game can come to. A cell
	has _endsLeft_, red's _lead_, _hasHammer_ and _win_, and _dilemmas_. With the
	hammer they are _blankOrOne_, _twoOrBlank_, _oneOrSteal_, _tryForTwo_ and
	_riskTwo_, and without it _forceOrSteal_ and _forceOrBlank_. Doubles has
	_powerPlay_ and _takeHammer_, and none about a blank. Each has a _question_, its
	_answer_, the _best_ way if one surely is, and the _chances_ of winning either
	way. A shot that can fail has a third chance, after a miss, and _needs_, the
	share that must be made for it to be worth trying.

*tune*
	_player_, _knobs_, _before_, and an arena's report as _test_.

*test*
	_right_, _wrong_ and _positions_.

*measure*
	_ice_, _knobs_, _weights_, _draw_, _sweeping_ (_early_ and _late_) and _windows_,
	in metres and seconds.

# PROGRAMS

A *program:* player is a Digital Curling 3 client, and Hogline is its server. The
command is run by /bin/sh with your permissions, once {host} and {port} are filled
in. The server listens on 127.0.0.1 alone. A command is taken only from the command
line and is never stored, so Rival plays on for a program in a continued game.

Each message is one line of JSON. Positions are in metres from the release, with y
down the sheet to the tee at 38.405, and x to the thrower's right.

*dc*
	Has the _version_. Answer {"cmd": "dc\_ok", "name": "mine"}.

*is\_ready*
	Has your _team_, and the settings of the _game_. Answer
	{"cmd": "ready\_ok", "player\_order": [0, 1, 2, 3]}.

*new\_game*, *game\_over*
	Need no answer.

*update*
	Follows every stone, with next\_team, last\_move and the _state_: _end_ and _shot_
	(both from 0), _hammer_, _stones_, _scores_ and the clocks. On your turn, answer
	{"cmd": "move", "move": {"type": "shot", "velocity": {"x": 0.13, "y": 2.4},
	"rotation": "ccw"}}, or with a move of the type concede.

In _stones_, team0 and team1 each have eight places, in the order of throwing. Each
is null, or like {"angle": 0, "position": {"x": 0.03, "y": 38.48}}. _scores_ has a
list of ends for each team, with null for those to come. team1 has the first
hammer. Seeds are null, and a trajectory has no frames. A program is started afresh
for each game, and hears of the other team's stone when its own turn comes.

Programs expect *--mode* digital: eight ends on fcv1 ice, the five-rock rule, no
no-tick rule and a strict hog line. Nobody sweeps, and a throw is at most 4 m/s, has
a turn, and misses by 0.0076 m/s and 0.0018 radians. In any other game a program is
still told of that ice, and its throw is aimed again to meet the same point. A short
end is told as the last stones of a full one. It never sweeps, the game makes its
last-stone draw, and it takes the first choice when the rules ask.

Its one clock starts with *--think* seconds of real time for each of its stones, and
starts again for each extra end. Each step of starting up may take *--think* and
three seconds more. It has no limit on memory.

A program that does not answer the greeting is refused before play. After that it
forfeits the game if it exits, runs out of time, sends the wrong message or over
64 KB for a stone, or writes over 16 MB to standard error. The last 16 KB that it
writes there for a stone are shown, and its standard output is dropped. When the
game ends, so does every process that it started, except that outside Linux one that
left its process group survives.

With *connect*, the roles are reversed. It speaks version 1 of the protocol, for up
to 99 ends, and exits with 0 whoever wins. team0 is red, and the opponent's view has
the server's rules and error, but never its seeds. For settings that are hidden, it
assumes the standard players and ten ends. A call may take three times its even
share of the clock, up to *--think*. If the opponent fails or is late, the client
says why, and draws to the button.

# FILES

_$XDG_DATA_HOME/hogline_, usually _~/.local/share/hogline_
	Your mods, games, bonspiels, results, pictures, reports and settings. Text files are
	UTF-8, with any line endings. A data file may use 4 MB of memory, and one in a
	later _format_ is refused. The window watches every file in use for a save, and
	up to 2,000 others, five folders deep.

# EXIT STATUS

0 on success, 2 for options that cannot be read, and 1 for any other failure.

# SEE ALSO

The manual is in _share/doc/hogline_, under the prefix that holds the program.
