/* The parts of the module `hogline.core`. scripts/hogline/core.d.lua describes each function. */
#pragma once

#include <lauxlib.h>
#include <stdbool.h>

extern const luaL_Reg ICE_FUNCTIONS[], SHOT_FUNCTIONS[], BATCH_FUNCTIONS[], ODDS_FUNCTIONS[],
    SHEET_FUNCTIONS[], SCORE_FUNCTIONS[], JUDGE_FUNCTIONS[], PACK_FUNCTIONS[];

void register_ice_type(lua_State *L);
void register_results_type(lua_State *L);
void register_odds_type(lua_State *L);
void register_pack_type(lua_State *L);
void register_sheet_type(lua_State *L);
void register_network_type(lua_State *L);
/* A metatable with these methods, hidden from scripts. It is left on the stack. */
void push_type(lua_State *L, const char *name, const luaL_Reg methods[]);

/* A hook cannot run inside a C function, but one that hears returns can run between the parts of a
 * long job. It may raise an error. */
void let_hook_run(lua_State *L);
/* Code under a time limit has such a hook, which must not wait for the whole of a batch. */
static inline bool is_watched(lua_State *L) { return lua_gethookmask(L) & LUA_MASKRET; }

/* Pushes a list of { name, min, max }. */
void push_knob_ranges(lua_State *L);

__attribute__((visibility("default"))) int luaopen_hogline_core(lua_State *L);
