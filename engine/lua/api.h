/* The parts of the module `hogline.core`. scripts/hogline/core.d.lua describes each function. */
#pragma once

#include <lauxlib.h>

extern const luaL_Reg ICE_FUNCTIONS[], SHOT_FUNCTIONS[], BATCH_FUNCTIONS[], ODDS_FUNCTIONS[],
    SHEET_FUNCTIONS[], SCORE_FUNCTIONS[], JUDGE_FUNCTIONS[];

void register_ice_type(lua_State *L);
void register_results_type(lua_State *L);
void register_odds_type(lua_State *L);
void register_sheet_type(lua_State *L);
void register_network_type(lua_State *L);
/* A metatable with these methods, hidden from scripts. It is left on the stack. */
void push_type(lua_State *L, const char *name, const luaL_Reg methods[]);

/* A hook cannot run inside a C function, but one that hears returns can run between the parts of a
 * long job. It may raise an error. */
void let_hook_run(lua_State *L);

/* Pushes a list of { name, min, max }. */
void push_knob_ranges(lua_State *L);

__attribute__((visibility("default"))) int luaopen_hogline_core(lua_State *L);
