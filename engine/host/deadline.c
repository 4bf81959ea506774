/* An opponent's process ends itself when its processor time is up, or its parent has gone. */
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "common/common.h"

enum { TICK_MICROSECONDS = 20000 };

/* Seconds. */
#define GRACE 0.2

/* A signal handler has no argument to carry these. */
static struct {
  lua_State *volatile thread;
  volatile double deadline; /* in processor time, so that a pause or a busy machine costs nothing */
  pid_t parent;
} watch;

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

const luaL_Reg DEADLINE_FUNCTIONS[] = {{"start", start},
                                       {"setDeadline", set_deadline},
                                       {"clearDeadline", clear_deadline},
                                       {"survivePeers", survive_peers},
                                       {"processorTime", processor_time},
                                       {NULL, NULL}};
