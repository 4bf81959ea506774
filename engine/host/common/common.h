/* What the desktop's host and the browser's both lend to Lua. */
#pragma once

#include "lua/api.h"
#include "lua/check.h"

/* Part of host.guard, which each host supplies. */
extern const luaL_Reg DEADLINE_FUNCTIONS[];

int luaopen_host_disk(lua_State *L);
int luaopen_host_guard(lua_State *L);
int luaopen_host_text(lua_State *L);
int rehearse_search(lua_State *L);
void preload(lua_State *L, const char *name, lua_CFunction open);
/* Lua's own libraries, the engine, and the modules above. */
void open_common_modules(lua_State *L);
/* A hook. It writes where the opponent had got to, and ends the process. */
void give_up(lua_State *thread, lua_Debug *unused);
