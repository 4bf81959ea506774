/* Starts Lua and hands over to scripts/main.lua, which owns everything else. */
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host.h"

/* An installed game is given its home relative to itself, so that it can be moved. */
static const char *push_home(lua_State *L) {
  if (HOGLINE_HOME[0] == '/') return lua_pushliteral(L, HOGLINE_HOME);
  char *folder = SDL_GetBasePath(), home[PATH_MAX];
  const char *path = lua_pushfstring(L, "%s%s", folder, HOGLINE_HOME);
  SDL_free(folder);
  if (realpath(path, home)) {
    lua_pop(L, 1);
    return lua_pushstring(L, home);
  }
  return path;
}

static int open_paths(lua_State *L) {
  lua_newtable(L);
  push_home(L);
  lua_setfield(L, -2, "home");
  set_string(L, "font", HOGLINE_FONT);
  set_string(L, "boldFont", HOGLINE_BOLD_FONT);
  return 1;
}

static int start(lua_State *L) {
  char **arguments = lua_touserdata(L, 1);
  open_common_modules(L);
  preload(L, "host.window", luaopen_host_window);
  preload(L, "host.audio", luaopen_host_audio);
  preload(L, "host.net", luaopen_host_net);
  preload(L, "host.paths", open_paths);

  lua_newtable(L);
  for (int i = 0; arguments[i]; i++) {
    lua_pushstring(L, arguments[i]);
    lua_rawseti(L, -2, i);
  }
  lua_setglobal(L, "arg");

  const char *script = lua_pushfstring(L, "%s/scripts/main.lua", push_home(L));
  if (luaL_loadfile(L, script) != LUA_OK) return lua_error(L);
  lua_call(L, 0, 1);
  return 1;
}

/* A closed stream's number would go to the next file that is opened, and our output with it. */
static bool fill_standard_streams(void) {
  for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
    if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) != stream) return false;
  return true;
}

/* A script may leave by os.exit, so this is the one place that sees every ending. */
static void check_output(void) {
  if (fflush(stdout) == 0 && !ferror(stdout)) return;
  struct stat output;
  /* A reader that has had enough, such as `head`, needs no telling. */
  if (fstat(STDOUT_FILENO, &output) != 0 || !S_ISFIFO(output.st_mode))
    (void)fputs("hogline: cannot write to standard output (is the disk full?)\n", stderr);
  _exit(EXIT_FAILURE);
}

int main(int count, char **arguments) {
  if (!fill_standard_streams() || atexit(check_output) != 0) return EXIT_FAILURE;
  if (count == 3 && strcmp(arguments[1], "--keep-program") == 0) return keep_program(arguments[2]);
  lua_State *L = luaL_newstate();
  if (!L) return EXIT_FAILURE;
  lua_pushcfunction(L, start);
  lua_pushlightuserdata(L, arguments);
  int status = EXIT_FAILURE;
  if (lua_pcall(L, 1, 1, 0) == LUA_OK)
    status = (int)lua_tointeger(L, -1);
  else
    (void)fprintf(stderr, "hogline: %s\n", luaL_tolstring(L, -1, NULL));
  lua_close(L);
  return status;
}
