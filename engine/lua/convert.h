/* Stones, shots and options, between Lua tables and the engine's structs. */
#pragma once

#include "check.h"

/* The module's functions have these upvalues. */
#define PRESETS_INDEX lua_upvalueindex(1)
#define DEFAULT_ICE_INDEX lua_upvalueindex(2)

#define ICE_TYPE "hogline.Ice"
#define ID_RANGE ((Range){0, 1e9})

extern Names TEAM_NAMES, UNIT_NAMES;

/* stones.c */
HlVec check_position(lua_State *L, Arg stone);
/* Reads a stone for a sheet with these rules. */
HlStone check_stone(lua_State *L, Arg stone, HlRules rules, int default_id);
/* Reads a position to play from: no duplicate ids, nothing off the sheet, no deep overlaps. */
void check_layout(lua_State *L, Arg stones, HlRules rules, HlLayout *layout);
/* Reads stones to count or judge, which may be anywhere. */
void check_house(lua_State *L, Arg stones, HlLayout *layout);
/* Refuses a newcomer that has no room, or no id of its own. */
void check_room_for(lua_State *L, Arg newcomer, const HlLayout *layout, HlStone stone);
void push_layout(lua_State *L, const HlLayout *layout);
void push_sliding_stone(lua_State *L, const HlSheet *sheet, int stone);

/* shots.c */
/* Reads all of a shot but its sweep, and checks that it can be thrown at this layout. */
HlShot check_shot(lua_State *L, Arg shot, const HoglineIce *ice, const HlLayout *layout);
double check_turn(lua_State *L, Arg owner);
/* Nil is the default ice. */
const HoglineIce *check_ice(lua_State *L, Arg arg);
/* Pushes options.ice or the default, which keeps it alive. */
const HoglineIce *push_ice_option(lua_State *L, Arg options);
HlRules check_rules(lua_State *L, Arg options);
/* The stones that an option lists by id. */
HlSet check_ids(lua_State *L, Arg options, const char *field, const HlLayout *layout);
/* Pushes the ice. The stones are not yet eased apart. */
void push_setup(lua_State *L, Arg stones, Arg options, HlSetup *setup);

/* sweeps.c. Each of these pushes what must be kept alive: nil, a predicate, or a sweep's memory. */
/* Reads a table of windows, or a policy. */
const HoglineSweep *push_sweep_table(lua_State *L, Arg sweep);
/* Reads owner.sweep, and returns NULL unless it is a table. */
const HoglineSweep *push_sweep(lua_State *L, Arg owner);
/* Sets the shot's plan, which a policy makes from the throw. */
void push_shot_plan(lua_State *L, Arg owner, const HoglineIce *ice, HlShot *shot);
/* For a function, named by `taker`, that has no throw to make a plan from. */
HlPlan push_plan(lua_State *L, Arg owner, const char *taker);

/* api_judge.c */
typedef struct {
  HoglineJudge judge;
  double inputs[HOGLINE_MAX_INPUTS], payoffs[HOGLINE_MAX_UNITS];
} Judge;

/* Pushes the network, which keeps it alive. */
void push_judge(lua_State *L, Arg arg, Judge *judge);
