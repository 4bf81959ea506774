/* The limits that an opponent's process puts on itself: memory, a deadline, and its parent's life.
 * It is done from inside so that the message can name the line that was running. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "host.h"

enum { TICK_MICROSECONDS = 20000, OUT_OF_TIME_STATUS = 124, LONGEST_PLACE = 4096 };

/* Seconds. */
#define GRACE 0.2

/* A signal handler has no argument to carry these. */
static struct {
  lua_State *volatile thread;
  volatile double deadline; /* in processor time, so that a pause or a busy machine costs nothing */
  pid_t parent;
} watch;

static struct {
  lua_Alloc allocate;
  void *data;
  size_t used, limit;
} heap;

static void *allocate_within_limit(void *unused, void *block, size_t old_size, size_t size) {
  (void)unused;
  size_t freed = block ? old_size : 0;
  if (size > freed && size - freed > heap.limit - SDL_min(heap.used, heap.limit)) return NULL;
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

static void give_up(lua_State *thread, lua_Debug *unused) {
  (void)unused;
  lua_Debug frame;
  char place[LONGEST_PLACE];
  if (find_culprit(thread, &frame)) {
    SDL_snprintf(place, sizeof place, "%s\n%d", frame.source + 1, frame.currentline);
    if (write(STDERR_FILENO, place, strlen(place)) < 0) _exit(EXIT_FAILURE);
  }
  _exit(OUT_OF_TIME_STATUS);
}

static double seconds_by(clockid_t clock) {
  struct timespec time = {0};
  clock_gettime(clock, &time);
  return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* A hook sees the exact line, but never runs inside a C function or a finaliser. So after a
 * moment's grace the stack is read from here, which is safe enough in a process about to end. */
static void tick(int signal) {
  (void)signal;
  if (getppid() != watch.parent) _exit(EXIT_FAILURE);
  lua_State *thread = watch.thread;
  double over = seconds_by(CLOCK_PROCESS_CPUTIME_ID) - watch.deadline;
  if (!thread || over < 0) return;
  if (over > GRACE) give_up(thread, NULL);
  lua_sethook(thread, give_up, LUA_MASKCOUNT, 1);
}

static void set_ticking(bool on) {
  struct timeval period = {0, on ? TICK_MICROSECONDS : 0};
  setitimer(ITIMER_REAL, &(struct itimerval){period, period}, NULL);
}

static int start(lua_State *L) {
  watch.parent = (pid_t)luaL_checkinteger(L, 1);
  struct sigaction action = {.sa_handler = tick, .sa_flags = SA_RESTART};
  sigaction(SIGALRM, &action, NULL);
  return 0;
}

static int set_deadline(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  watch.thread = NULL;
  watch.deadline = seconds_by(CLOCK_PROCESS_CPUTIME_ID) +
                   check_number(L, arg_at(2, "seconds"), NULL, (Range){0, 1e6});
  lua_pushvalue(L, 1);
  lua_setfield(L, LUA_REGISTRYINDEX, "host.guard.thread");
  watch.thread = lua_tothread(L, 1);
  set_ticking(true);
  return 0;
}

static int clear_deadline(lua_State *L) {
  (void)L;
  set_ticking(false);
  watch.thread = NULL;
  return 0;
}

static int culprit(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTHREAD);
  lua_Debug frame;
  if (!find_culprit(lua_tothread(L, 1), &frame)) return 0;
  lua_pushstring(L, frame.source + 1);
  lua_pushinteger(L, frame.currentline);
  return 2;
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

/* For the other side: writing to a process that has just died must be an error, and not the end. */
static int survive_peers(lua_State *L) {
  (void)L;
  (void)signal(SIGPIPE, SIG_IGN);
  return 0;
}

static int processor_time(lua_State *L) {
  clockid_t clock = 0;
  if (clock_getcpuclockid((pid_t)luaL_checkinteger(L, 1), &clock) != 0) return 0;
  lua_pushnumber(L, seconds_by(clock));
  return 1;
}

int luaopen_host_guard(lua_State *L) {
  static const luaL_Reg functions[] = {{"start", start},
                                       {"limitMemory", limit_memory},
                                       {"setDeadline", set_deadline},
                                       {"clearDeadline", clear_deadline},
                                       {"culprit", culprit},
                                       {"anchored", anchored},
                                       {"survivePeers", survive_peers},
                                       {"processorTime", processor_time},
                                       {NULL, NULL}};
  luaL_newlib(L, functions);
  set_integer(L, "OUT_OF_TIME_STATUS", OUT_OF_TIME_STATUS);
  return 1;
}
