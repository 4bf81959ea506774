#include <lualib.h>

#include "common.h"

void preload(lua_State *L, const char *name, lua_CFunction open) {
  luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
  lua_pushcfunction(L, open);
  lua_setfield(L, -2, name);
  lua_pop(L, 1);
}

void open_common_modules(lua_State *L) {
  luaL_openlibs(L);
  preload(L, "hogline.core", luaopen_hogline_core);
  preload(L, "host.disk", luaopen_host_disk);
  preload(L, "host.guard", luaopen_host_guard);
  preload(L, "host.text", luaopen_host_text);
}
