#include "playback.h"

#define ASKS_PER_SECOND 240.0

void fail_jammed(lua_State *L, Arg shot) {
  fail(L, shot, NULL, "did not settle within %d contacts", HL_MOST_CONTACTS);
}

static void log_event(lua_State *L, const HlSheet *sheet, const HlEvent *event, int events) {
  static Names REASONS = {"side", "back", "hog", "foul"};
  lua_createtable(L, 0, 7);
  set_string(L, "type", event->type == HL_HIT ? "hit" : "removed");
  set_number(L, "time", event->time);
  set_number(L, "x", event->position.x);
  set_number(L, "y", event->position.y);
  set_integer(L, "id", sheet->start.stones[event->stone].id);
  if (event->type == HL_HIT) {
    set_integer(L, "other", sheet->start.stones[event->other].id);
    set_number(L, "force", event->force);
  } else {
    set_string(L, "reason", REASONS[event->reason]);
  }
  append(L, events);
}

/* A window stays open-ended until the brooms come up. */
static void log_brooms(lua_State *L, const HlEvent *event, int sweeps) {
  if (event->type == HL_BROOMS_DOWN) {
    lua_createtable(L, 2, 0);
    lua_pushnumber(L, event->time);
    lua_rawseti(L, -2, 1);
    append(L, sweeps);
  }
  if (lua_rawgeti(L, sweeps, (lua_Integer)lua_rawlen(L, sweeps)) == LUA_TTABLE) {
    lua_pushnumber(L, event->type == HL_BROOMS_DOWN ? INFINITY : event->time);
    lua_rawseti(L, -2, 2);
  }
  lua_pop(L, 1);
}

static void advance(lua_State *L, HlSheet *sheet, PlayLog log, double until) {
  HlEvent event;
  while (hl_sheet_advance(sheet, until, &event)) {
    if (event.type == HL_HIT || event.type == HL_REMOVED)
      log_event(L, sheet, &event, log.events);
    else if (event.stone == sheet->shooter)
      log_brooms(L, &event, log.sweeps);
  }
  if (sheet->jammed) fail_jammed(L, arg_at(0, "the shot"));
}

static void ask(lua_State *L, HlSheet *sheet, int predicate) {
  HlSet shooter = hl_only(sheet->shooter);
  if (!(sheet->moving & shooter)) return;
  lua_pushvalue(L, predicate);
  push_sliding_stone(L, sheet, sheet->shooter);
  lua_pushnumber(L, sheet->now);
  lua_call(L, 2, 1);
  sheet->brooms.called = (sheet->brooms.called & ~shooter) | (lua_toboolean(L, -1) ? shooter : 0);
  lua_pop(L, 1);
}

void play_until(lua_State *L, Play *play, PlayLog log, double until) {
  HlSheet *sheet = &play->sheet;
  while (lua_isfunction(L, log.plan) && !sheet->settled) {
    double moment = (double)play->asked / ASKS_PER_SECOND;
    if (moment >= until) break;
    play->asked++;
    if (moment < sheet->now) continue;
    advance(L, sheet, log, moment);
    if (!sheet->settled) ask(L, sheet, log.plan);
  }
  advance(L, sheet, log, hl_max(until, sheet->now));
}

static void log_sample(lua_State *L, const HlSheet *sheet, double time, int path) {
  HlMotion motion = hl_sheet_motion(sheet, sheet->shooter);
  lua_createtable(L, 0, 5);
  set_number(L, "time", time);
  set_number(L, "x", motion.position.x);
  set_number(L, "y", motion.position.y);
  set_number(L, "speed", motion.speed);
  set_number(L, "travelled", motion.travelled);
  append(L, path);
}

static void push_path(lua_State *L, Play *play, PlayLog log, double interval) {
  const HlSheet *sheet = &play->sheet;
  lua_newtable(L);
  int path = lua_gettop(L);
  double start = sheet->now;
  for (int samples = 1; !sheet->settled; samples++) {
    if (sheet->moving & hl_only(sheet->shooter)) log_sample(L, sheet, sheet->now, path);
    play_until(L, play, log, start + samples * interval);
  }
  if (sheet->shooter != HL_NO_SHOOTER)
    log_sample(L, sheet, sheet->legs[sheet->shooter].start, path);
}

static void report_shooter(lua_State *L, const HlSheet *sheet) {
  const HlStone *stone = &sheet->start.stones[sheet->shooter];
  const HlMotion *stop = &sheet->legs[sheet->shooter].from;
  set_integer(L, "id", stone->id);
  set_number(L, "travelled", stop->travelled);
  set_number(L, "curl", hl_cross(sheet->aimed, hl_sub(stop->position, stone->position)));
  lua_createtable(L, 0, 2);
  set_number(L, "x", stop->position.x);
  set_number(L, "y", stop->position.y);
  lua_setfield(L, -2, "stop");
}

void push_outcome(lua_State *L, Play *play, PlayLog log, Arg options) {
  const HlSheet *sheet = &play->sheet;
  lua_createtable(L, 0, 12);
  if (has_field(L, options, "path")) {
    push_path(L, play, log, check_number(L, options, "path", (Range){0.001, 1000}));
    lua_setfield(L, -2, "path");
  }
  play_until(L, play, log, INFINITY);

  if (sheet->shooter != HL_NO_SHOOTER) report_shooter(L, sheet);
  set_number(L, "time", sheet->now);
  set_number(L, "swept", hl_sheet_swept(sheet));
  set_boolean(L, "hogged", sheet->hogged);
  set_boolean(L, "foul", sheet->foul);
  lua_pushvalue(L, log.events);
  lua_setfield(L, -2, "events");
  lua_pushvalue(L, log.sweeps);
  lua_setfield(L, -2, "sweep");

  HlLayout after;
  hl_sheet_layout(sheet, &after);
  push_layout(L, &after);
  lua_insert(L, -2);
}
