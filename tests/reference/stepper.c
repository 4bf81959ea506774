/* The law of docs/physics.md in plain fixed steps: an independent check on the engine, and the
 * baseline for its benchmark. It shares no code with the engine, and trusts its arguments.
 *
 *   after, hits = require("stepper").simulate(stones, shot, knobs, dt)
 */
#include <lauxlib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define R 0.145

typedef struct {
  double x, y, speed, heading, spin, turned, travelled;
  bool out, touched;
} Stone;

typedef struct {
  double length, friction, base, floor, exp, curl, curl_floor, curl_exp, max_turn;
  double sweep_friction, sweep_curl, budget, restitution, contact_friction, retention, release_spin,
      spin_decay;
  bool budget_in_metres, windows_in_metres;
  double windows[16][2];
  int window_count, count, hits;
  Stone stones[16];
} World;

static double number(lua_State *L, int table, const char *field) {
  lua_getfield(L, table, field);
  double value = luaL_checknumber(L, -1);
  lua_pop(L, 1);
  return value;
}

static bool in_metres(lua_State *L, int table, const char *field) {
  bool metres =
      lua_getfield(L, table, field) == LUA_TSTRING && strcmp(lua_tostring(L, -1), "metres") == 0;
  lua_pop(L, 1);
  return metres;
}

static void read_knobs(lua_State *L, World *w) {
  *w = (World){.length = number(L, 3, "length"),
               .friction = number(L, 3, "friction"),
               .base = number(L, 3, "frictionBase"),
               .floor = number(L, 3, "frictionFloor"),
               .exp = number(L, 3, "frictionExp"),
               .curl = number(L, 3, "curl"),
               .curl_floor = number(L, 3, "curlFloor"),
               .curl_exp = number(L, 3, "curlExp"),
               .max_turn = number(L, 3, "curlMaxTurn"),
               .sweep_friction = number(L, 3, "sweepFriction"),
               .sweep_curl = number(L, 3, "sweepCurl"),
               .budget = number(L, 3, "sweepBudget"),
               .restitution = number(L, 3, "restitution"),
               .contact_friction = number(L, 3, "contactFriction"),
               .retention = number(L, 3, "spinRetention"),
               .release_spin = number(L, 3, "releaseSpin"),
               .spin_decay = number(L, 3, "spinDecay"),
               .budget_in_metres = in_metres(L, 3, "sweepUnit")};
}

static void read_stones(lua_State *L, World *w) {
  for (; lua_geti(L, 1, w->count + 1) != LUA_TNIL; lua_pop(L, 1))
    w->stones[w->count++] = (Stone){.x = number(L, -1, "x"), .y = number(L, -1, "y")};
  w->stones[w->count++] = (Stone){.x = -w->length,
                                  .speed = number(L, 2, "speed"),
                                  .heading = atan2(number(L, 2, "broom"), w->length),
                                  .spin = number(L, 2, "turn") * w->release_spin};
}

static void read_windows(lua_State *L, World *w) {
  if (lua_getfield(L, 2, "sweep") == LUA_TNIL) return;
  w->windows_in_metres = in_metres(L, -1, "unit");
  for (; lua_geti(L, -1, w->window_count + 1) != LUA_TNIL; lua_pop(L, 3), w->window_count++) {
    lua_geti(L, -1, 1);
    lua_geti(L, -2, 2);
    w->windows[w->window_count][0] = lua_tonumber(L, -2);
    w->windows[w->window_count][1] = lua_tonumber(L, -1);
  }
}

static bool in_window(const World *w, double at) {
  for (int i = 0; i < w->window_count; i++)
    if (at >= w->windows[i][0] && at < w->windows[i][1]) return true;
  return false;
}

static void slide(const World *w, Stone *s, double dt, bool swept) {
  double slowing =
      w->friction * (w->base + pow(s->speed + w->floor, -w->exp)) * (swept ? w->sweep_friction : 1);
  double mean = fmax(s->speed - slowing * dt / 2, s->speed / 2), turn = 0;
  if (s->spin != 0) {
    double sideways =
        w->curl * pow(mean + w->curl_floor, -w->curl_exp) * (swept ? w->sweep_curl : 1);
    turn = copysign(fmin(sideways / mean * dt, w->max_turn - s->turned), s->spin);
  }
  s->x += mean * dt * cos(s->heading + turn / 2);
  s->y += mean * dt * sin(s->heading + turn / 2);
  s->travelled += mean * dt;
  s->heading += turn;
  s->turned += fabs(turn);
  s->spin = copysign(fmax(fabs(s->spin) - w->spin_decay / fmax(mean, 0.001) * dt, 0), s->spin);
  s->speed -= slowing * dt;
  if (s->speed < 1e-4) s->speed = s->spin = 0;
  s->out = fabs(s->y) + R >= 2.375 || s->x - R >= 1.829;
}

static void push(Stone *s, double x, double y, double rub) {
  double vx = s->speed * cos(s->heading) + x, vy = s->speed * sin(s->heading) + y;
  s->speed = hypot(vx, vy);
  s->heading = atan2(vy, vx);
  s->spin -= 2 * rub / R;
  s->touched = true;
  if (s->speed < 1e-4) s->speed = s->spin = 0;
}

static void collide(World *w, Stone *a, Stone *b) {
  double dx = b->x - a->x, dy = b->y - a->y;
  if (dx * dx + dy * dy > 4 * R * R) return;
  double nx = dx / hypot(dx, dy), ny = dy / hypot(dx, dy);
  double ux = a->speed * cos(a->heading) - b->speed * cos(b->heading),
         uy = a->speed * sin(a->heading) - b->speed * sin(b->heading);
  double closing = ux * nx + uy * ny;
  if (closing <= 0) return;
  a->spin *= w->retention;
  b->spin *= w->retention;
  double n = fmax((1 + w->restitution) * closing, closing + 1e-3) / 2,
         grip = w->contact_friction * n;
  double t = fmax(-grip, fmin(grip, (uy * nx - ux * ny + R * (a->spin + b->spin)) / 6));
  push(a, t * ny - n * nx, -n * ny - t * nx, t);
  push(b, n * nx - t * ny, n * ny + t * nx, t);
  if (++w->hits <= 1000) a->turned = b->turned = 0;
}

static bool step(World *w, double time, double dt) {
  bool moved = false;
  for (Stone *s = w->stones, *end = s + w->count; s < end; s++) {
    if (s->out || s->speed == 0) continue;
    double before = s->travelled;
    bool swept =
        s == end - 1 && w->budget > 0 && in_window(w, w->windows_in_metres ? before : time);
    slide(w, s, dt, swept);
    if (swept) w->budget -= w->budget_in_metres ? s->travelled - before : dt;
    moved = true;
  }
  for (Stone *a = w->stones, *end = a + w->count; a < end; a++)
    for (Stone *b = w->stones; b < end && !a->out && a->speed > 0; b++)
      if (b != a && !b->out) collide(w, a, b);
  return moved;
}

static void set(lua_State *L, const char *field, double value) {
  lua_pushnumber(L, value);
  lua_setfield(L, -2, field);
}

static int simulate(lua_State *L) {
  World w;
  read_knobs(L, &w);
  read_stones(L, &w);
  read_windows(L, &w);
  double dt = luaL_checknumber(L, 4);
  for (long steps = 0; step(&w, (double)steps * dt, dt);) steps++;
  Stone *thrown = &w.stones[w.count - 1];
  thrown->out |= !thrown->touched && thrown->x - R <= -6.401;

  lua_newtable(L);
  for (int i = 0, kept = 0; i < w.count; i++) {
    if (w.stones[i].out) continue;
    lua_newtable(L);
    set(L, "id", i + 1);
    set(L, "x", w.stones[i].x);
    set(L, "y", w.stones[i].y);
    lua_rawseti(L, -2, ++kept);
  }
  lua_pushinteger(L, w.hits);
  return 2;
}

__attribute__((visibility("default"))) int luaopen_stepper(lua_State *L) {
  static const luaL_Reg functions[] = {{"simulate", simulate}, {NULL, NULL}};
  luaL_newlib(L, functions);
  return 1;
}
