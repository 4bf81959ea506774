/* Stones, shots and options, between Lua tables and the engine's structs. */
#pragma once

#include "check.h"
#include "physics/batch/batch.h"

/* The module's functions have these upvalues. */
#define PRESETS_INDEX lua_upvalueindex(1)
#define DEFAULT_ICE_INDEX lua_upvalueindex(2)

#define ICE_TYPE "hogline.Ice"
#define ID_RANGE ((Range){0, 1e9})
#define SPEED_RANGE ((Range){0, HL_TOP_SPEED})
/* m. Further than any stone can slide. */
#define ANYWHERE ((Range){-1e5, 1e5})

enum { MOST_WINDOWS = 100000, MOST_THROWS = 10000000 };

extern Names TEAM_NAMES, UNIT_NAMES;

/* stones.c */
HlVec check_position(lua_State *L, Arg stone);
/* Reads a stone for a sheet with these rules. */
HlStone check_stone(lua_State *L, Arg stone, HlRules rules, int default_id);
/* Reads a position to play from: no duplicate ids, nothing off the sheet, overlaps eased. */
void check_layout(lua_State *L, Arg stones, HlRules rules, HlLayout *layout);
/* Refuses a newcomer that has no room, or no id of its own. */
void check_room_for(lua_State *L, Arg newcomer, const HlLayout *layout, HlStone stone);
void push_layout(lua_State *L, const HlLayout *layout);
void push_sliding_stone(lua_State *L, const HlSheet *sheet, int stone);

/* shots.c */
/* Pushes what a plan needs kept alive: nil, the predicate, or the memory of its edges. */
HlPlan push_plan(lua_State *L, Arg owner);
/* Reads all of a shot but its sweep, and checks that it can be thrown at this layout. */
HlShot check_shot(lua_State *L, Arg shot, const HlIce *ice, const HlLayout *layout);
double check_turn(lua_State *L, Arg owner);
/* Pushes options.ice or the default, which keeps it alive. */
const HlIce *push_ice_option(lua_State *L, Arg options);
HlRules check_rules(lua_State *L, Arg options);
HlSet check_protect(lua_State *L, Arg options, const HlLayout *layout);
/* Pushes the ice. */
void push_setup(lua_State *L, Arg stones, Arg options, HlSetup *setup);

/* batches.c */
/* Reads the list into `shots`, which the batch need not name, and plays it. The memory of the
 * shots' plans is added to the list at `kept_alive`. */
void play_list(lua_State *L, Arg list, HlBatch batch, HlShot shots[], int8_t scores[],
               int kept_alive);
int check_threads(lua_State *L, Arg options);
