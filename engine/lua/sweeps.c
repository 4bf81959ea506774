/* A shot's `sweep`: windows, a policy or a predicate. */
#include "convert.h"

Names UNIT_NAMES = {"seconds", "metres", NULL};

typedef struct {
  HoglineSweep sweep;
  HoglinePoint through;
  double edges[]; /* two at least, for the plan that a policy comes to */
} Sweep;

static Sweep *push_memory(lua_State *L, int windows) {
  Sweep *memory = lua_newuserdatauv(
      L, sizeof *memory + (size_t)(windows > 0 ? windows : 1) * 2 * sizeof(double), 0);
  memory->sweep = (HoglineSweep){0};
  return memory;
}

static void check_window(lua_State *L, Arg window, double edges[2]) {
  check_table(L, window, "{ 0, 3.4 }");
  for (int i = 0; i < 2; i++) {
    edges[i] = lua_geti(L, window.index, i + 1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    if (!(edges[i] >= (i ? edges[0] : 0)))
      fail(L, window, NULL, "must be { from, to } with 0 <= from <= to, but `%s` is %s",
           i ? "to" : "from", describe(L, -1));
  }
  if (lua_rawlen(L, window.index) > 2)
    fail(L, window, NULL, "must be { from, to }, but has more items");
}

static const HoglineSweep *push_windows(lua_State *L, Arg windows) {
  int count = check_list(L, windows, HOGLINE_MAX_EDGES / 2, "unit");
  Sweep *memory = push_memory(L, count);
  if (has_field(L, windows, "unit"))
    memory->sweep.unit = (HoglineUnit)check_choice(L, windows, "unit", UNIT_NAMES);
  for (int i = 0; i < count; i++) {
    check_window(L, push_item(L, &windows, i + 1), &memory->edges[2 * (ptrdiff_t)i]);
    lua_pop(L, 3);
  }
  memory->sweep.edges = memory->edges;
  memory->sweep.edge_count = hl_merge_windows(memory->edges, 2 * count);
  return &memory->sweep;
}

static const HoglineSweep *push_policy(lua_State *L, Arg policy) {
  static Names FIELDS = {"run", "through", NULL};
  check_keys(L, policy, "field", FIELDS);
  Sweep *memory = push_memory(L, 0);
  memory->sweep.run = optional_number(L, policy, "run", HL_RUNS, 0);
  if (has_field(L, policy, "through")) {
    HlVec point = check_position(L, push_field(L, &policy, "through"));
    lua_pop(L, 1);
    memory->through = (HoglinePoint){point.x, point.y};
    memory->sweep.through = &memory->through;
  }
  return &memory->sweep;
}

const HoglineSweep *push_sweep_table(lua_State *L, Arg sweep) {
  bool is_policy = lua_rawlen(L, sweep.index) == 0 &&
                   (has_field(L, sweep, "run") || has_field(L, sweep, "through"));
  return is_policy ? push_policy(L, sweep) : push_windows(L, sweep);
}

const HoglineSweep *push_sweep(lua_State *L, Arg owner) {
  if (!has_field(L, owner, "sweep")) {
    if (lua_istable(L, owner.index)) check_not_misspelt(L, owner, "sweep");
    lua_pushnil(L);
    return NULL;
  }
  Arg given = push_field(L, &owner, "sweep");
  if (lua_isfunction(L, given.index)) return NULL;
  if (!lua_istable(L, given.index))
    fail(L, given, NULL,
         "must be windows like { { 0, 3.4 } } or a function, or a policy like { run = 28 }, got %s",
         describe(L, given.index));
  const HoglineSweep *sweep = push_sweep_table(L, given);
  lua_replace(L, given.index);
  return sweep;
}

void push_shot_plan(lua_State *L, Arg owner, const HoglineIce *ice, HlShot *shot) {
  HoglineShot thrown = {shot->speed, shot->broom, (int)shot->turn, shot->team,
                        push_sweep(L, owner)};
  if (thrown.sweep) shot->plan = hl_plan_for(ice, &thrown, ((Sweep *)lua_touserdata(L, -1))->edges);
}

HlPlan push_plan(lua_State *L, Arg owner, const char *taker) {
  const HoglineSweep *sweep = push_sweep(L, owner);
  if (!sweep) return (HlPlan){0};
  if (!sweep->edges)
    fail(L, owner, "sweep", "must be windows like { { 0, 3.4 } }: %s takes no policy", taker);
  return (HlPlan){sweep->edges, sweep->edge_count, sweep->unit};
}
