/* Runs the scripts in a page or a worker, where nothing may block. They are one coroutine, which
 * yields whenever a desktop would wait. page/machine.js is the other side. */
#include <emscripten.h>
#include <stdio.h>
#include <stdlib.h>

#include "host/common/common.h"
#include "methods.h"

enum { WAITING = -1 };

/* Calls one of the page's functions, which takes its arguments from the stack and leaves one
 * result. */
int call_page(lua_State *L, int function);

static lua_State *scripts;

static int call_function(lua_State *L) {
  return call_page(L, (int)lua_tointeger(L, lua_upvalueindex(1)));
}

/* JavaScript has one kind of number, and Lua's integers are too wide for it to pass. */
EMSCRIPTEN_KEEPALIVE void push_number(lua_State *L, double value) {
  if (value > -1e15 && value < 1e15 && value == (double)(lua_Integer)value)
    lua_pushinteger(L, (lua_Integer)value);
  else
    lua_pushnumber(L, value);
}

EMSCRIPTEN_KEEPALIVE void push_function(lua_State *L, int function) {
  lua_pushinteger(L, function);
  lua_pushcclosure(L, call_function, 1);
}

/* Function 0 returns a table of all the others. */
static int open_page(lua_State *L) {
  call_page(L, 0);
  lua_pushcfunction(L, as_method);
  lua_setfield(L, -2, "asMethod");
  return 1;
}

/* Returns WAITING, or the status with which the scripts have ended. */
EMSCRIPTEN_KEEPALIVE int resume(void) {
  int status = LUA_OK, results = 0;
  if (!scripts) {
    lua_State *L = luaL_newstate();
    open_common_modules(L);
    preload(L, "host.page", open_page);
    scripts = lua_newthread(L);
    status = luaL_loadfile(scripts, "/hogline/scripts/page/main.lua");
  }
  if (status == LUA_OK) status = lua_resume(scripts, NULL, 0, &results);
  if (status == LUA_OK) return EXIT_SUCCESS;
  if (status == LUA_YIELD) {
    lua_pop(scripts, results);
    return WAITING;
  }
  (void)fprintf(stderr, "hogline: %s\n", lua_tostring(scripts, -1));
  return EXIT_FAILURE;
}
