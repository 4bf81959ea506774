/* The limits that a process puts on a stranger's code. It is done from inside so that the message
 * can name the line that was running. Each host keeps an opponent's deadline in its own way. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common.h"

enum { OUT_OF_TIME_STATUS = 124, LONGEST_PLACE = 4096, INSTRUCTIONS_BETWEEN_HOOKS = 50 };

#define SECONDS_BETWEEN_LOOKS 0.01
#define LOOK_KEY "host.guard.look"

static struct {
  lua_Alloc allocate;
  void *data;
  size_t used, limit;
} heap;

static void *allocate_within_limit(void *unused, void *block, size_t old_size, size_t size) {
  (void)unused;
  size_t freed = block ? old_size : 0;
  size_t room = heap.limit > heap.used ? heap.limit - heap.used : 0;
  if (size > freed && size - freed > room) return NULL;
  void *resized = heap.allocate(heap.data, block, old_size, size);
  if (resized || size == 0) heap.used += size - freed;
  return resized;
}

static int limit_memory(lua_State *L) {
  heap.limit = (size_t)luaL_checkinteger(L, 1);
  if (heap.allocate) return 0;
  heap.used = (size_t)lua_gc(L, LUA_GCCOUNT) * 1024 + (size_t)lua_gc(L, LUA_GCCOUNTB);
  heap.allocate = lua_getallocf(L, &heap.data);
  lua_setallocf(L, allocate_within_limit, NULL);
  return 0;
}

/* Finds the innermost line that is the opponent's own, without allocating. The sandbox names the
 * opponent's chunks "=path", while ours have the usual "@path". */
static bool find_culprit(lua_State *thread, lua_Debug *frame) {
  for (int level = 0; lua_getstack(thread, level, frame); level++) {
    lua_getinfo(thread, "Sl", frame);
    if (frame->currentline > 0 && strncmp(frame->source, "=/", 2) == 0) return true;
  }
  return false;
}

void give_up(lua_State *thread, lua_Debug *unused) {
  (void)unused;
  lua_Debug frame;
  char place[LONGEST_PLACE];
  if (find_culprit(thread, &frame)) {
    (void)snprintf(place, sizeof place, "%s\n%d", frame.source + 1, frame.currentline);
    if (write(STDERR_FILENO, place, strlen(place)) < 0) _exit(EXIT_FAILURE);
  }
  _exit(OUT_OF_TIME_STATUS);
}

static int culprit(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  lua_Debug frame;
  if (!find_culprit(lua_tothread(L, 1), &frame)) return 0;
  lua_pushstring(L, frame.source + 1);
  lua_pushinteger(L, frame.currentline);
  return 2;
}

static double next_look;

static double wall_clock(void) {
  struct timespec time = {0};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* It runs at every return, where a hook in Lua, or one that read the processor's clock, would make
 * the code several times slower. */
static void look_if_due(lua_State *thread, lua_Debug *unused) {
  (void)unused;
  double now = wall_clock();
  if (now < next_look) return;
  next_look = now + SECONDS_BETWEEN_LOOKS;
  lua_getfield(thread, LUA_REGISTRYINDEX, LOOK_KEY);
  lua_call(thread, 0, 0);
}

static int watch(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  luaL_checktype(L, 2, LUA_TFUNCTION);
  lua_settop(L, 2);
  lua_setfield(L, LUA_REGISTRYINDEX, LOOK_KEY);
  lua_sethook(lua_tothread(L, 1), look_if_due, LUA_MASKCOUNT | LUA_MASKRET,
              INSTRUCTIONS_BETWEEN_HOOKS);
  return 0;
}

static int return_all(lua_State *L, int status, lua_KContext context) {
  (void)status;
  (void)context;
  return lua_gettop(L);
}

static int call_through(lua_State *L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_insert(L, 1);
  lua_callk(L, lua_gettop(L) - 1, LUA_MULTRET, 0, return_all);
  return lua_gettop(L);
}

/* `return f()` drops the caller's frame, and with it the line to blame, unless f is a C function.
 */
static int anchored(lua_State *L) {
  luaL_checktype(L, 1, LUA_TFUNCTION);
  lua_settop(L, 1);
  lua_pushcclosure(L, call_through, 1);
  return 1;
}

int luaopen_host_guard(lua_State *L) {
  static const luaL_Reg functions[] = {{"limitMemory", limit_memory}, {"culprit", culprit},
                                       {"anchored", anchored},        {"watch", watch},
                                       {"rehearse", rehearse_search}, {NULL, NULL}};
  luaL_newlib(L, functions);
  luaL_setfuncs(L, DEADLINE_FUNCTIONS, 0);
  set_integer(L, "OUT_OF_TIME_STATUS", OUT_OF_TIME_STATUS);
  return 1;
}
