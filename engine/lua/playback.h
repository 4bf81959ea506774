/* Plays a sheet on Lua's behalf: asks the sweep predicate, samples the path, and writes the report.
 */
#pragma once

#include "convert.h"

typedef struct {
  HlSheet sheet;
  long long asked; /* how many of the predicate's moments have passed */
} Play;

/* Stack indices of what a play reads and writes. */
typedef struct {
  int plan;   /* what push_sweep pushed */
  int events; /* a list that gains hits and removals */
  int sweeps; /* a list that gains the shooter's windows, in seconds */
} PlayLog;

void play_until(lua_State *L, Play *play, PlayLog log, double until);
/* Plays to the end, and pushes the stones in play and the report. It reads options.path. */
void push_outcome(lua_State *L, Play *play, PlayLog log, Arg options);
_Noreturn void fail_jammed(lua_State *L, Arg shot);
