/* hogline.simulateMany and its results. */
#include <stdatomic.h>

#include "api.h"
#include "batches.h"

#define RESULTS_TYPE "hogline.Results"

/* Where the stones lie is played again when asked for, which gives the same bits and takes a tenth
 * of the memory. This many neighbours are played together, as they are likely to be asked for next.
 */
enum { REPLAYED = 32 };

enum { KEPT = 1, REPLAY, USER_VALUES = REPLAY };

typedef struct {
  Batch batch;
  HoglineResults results;
  atomic_bool failed;
  HoglineShot shots[]; /* unless they are packed, and then the results' arrays */
} Results;

typedef struct {
  int first;
  HoglinePoint positions[];
} Replay;

static void hand_out(Batch *batch, int first, int count) {
  Results *self = (Results *)batch;
#pragma omp task
  {
    HoglineResults part = self->results;
    part.scores += first, part.fouls += first;
    if (part.values) part.values += first;
    if (try_batch(batch, first, count, part).code != HOGLINE_OK) self->failed = true;
  }
}

static int read_and_hand_out(lua_State *L) {
  push_batch(L, lua_touserdata(L, 4), hand_out);
  return 1;
}

/* Only one thread can read Lua's tables, which is a third of the work, so the others play while it
 * does. An error must not jump out from among them: this returns false instead, having pushed
 * nothing, and the caller finds it again alone. */
static bool play_on_threads(lua_State *L, Results *self, int threads) {
  lua_pushvalue(L, PRESETS_INDEX);
  lua_pushvalue(L, DEFAULT_ICE_INDEX);
  lua_pushcclosure(L, read_and_hand_out, 2);
  for (int argument = 1; argument <= 3; argument++) lua_pushvalue(L, argument);
  lua_pushlightuserdata(L, &self->batch);
#pragma omp parallel num_threads(threads)
#pragma omp master
  if (lua_pcall(L, 4, 1, 0) != LUA_OK) self->failed = true;
  if (self->failed) lua_pop(L, 1);
  return !self->failed;
}

static int simulate_many(lua_State *L) {
  static Names OPTIONS = {"ice", "threads", "lines", "hog", "protect", "noTick", "judge", NULL};
  lua_settop(L, 3);
  check_keys(L, arg_at(3, "options"), "option", OPTIONS);
  Judge room;
  const HoglineJudge *judge = push_judge_option(L, &room);
  Batch batch = check_batch_size(L);
  size_t count = (size_t)batch.count, unpacked = batch.is_packed ? 0 : count;
  size_t each = (judge ? sizeof(double) : 0) + sizeof(int8_t) + sizeof(bool);
  Results *self = lua_newuserdatauv(L, sizeof *self + unpacked * sizeof(HoglineShot) + count * each,
                                    USER_VALUES);
  double *values = (double *)&self->shots[unpacked];
  int8_t *scores = (int8_t *)(judge ? values + count : values);
  self->results = (HoglineResults){scores, judge ? values : NULL, NULL, (bool *)(scores + count)};
  self->batch = batch;
  if (!batch.is_packed) self->batch.shots = self->shots;
  self->batch.options.judge = judge;
  atomic_init(&self->failed, false);

  int threads = check_threads(L);
  if (batch.is_packed) self->batch.options.threads = threads;
  if (batch.is_packed || threads == 1 || !play_on_threads(L, self, threads)) {
    push_batch(L, &self->batch, NULL);
    play_batch(L, &self->batch, 0, self->batch.count, self->results);
  }
  lua_setiuservalue(L, -2, KEPT);
  self->batch.options.judge = NULL;
  luaL_setmetatable(L, RESULTS_TYPE);
  return 1;
}

static int score(lua_State *L) {
  const Results *self = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, self->results.scores[check_shot_index(L, self->batch.count)]);
  return 1;
}

static int value(lua_State *L) {
  const Results *self = luaL_checkudata(L, 1, RESULTS_TYPE);
  if (!self->results.values) fail_unjudged(L);
  lua_pushnumber(L, self->results.values[check_shot_index(L, self->batch.count)]);
  return 1;
}

static int list_values(lua_State *L) {
  const Results *self = luaL_checkudata(L, 1, RESULTS_TYPE);
  if (!self->results.values) fail_unjudged(L);
  lua_createtable(L, self->batch.count, 0);
  for (int i = 0; i < self->batch.count; i++) {
    lua_pushnumber(L, self->results.values[i]);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int foul(lua_State *L) {
  const Results *self = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushboolean(L, self->results.fouls[check_shot_index(L, self->batch.count)]);
  return 1;
}

static const HoglinePoint *replay(lua_State *L, const Batch *batch, int index) {
  size_t each = (size_t)batch->layout.count + 1;
  if (lua_getiuservalue(L, 1, REPLAY) == LUA_TNIL) {
    Replay *made = lua_newuserdatauv(L, sizeof *made + REPLAYED * each * sizeof(HoglinePoint), 0);
    made->first = -1;
    lua_pushvalue(L, -1);
    lua_setiuservalue(L, 1, REPLAY);
  }
  Replay *held = lua_touserdata(L, -1);
  int first = index - index % REPLAYED, left = batch->count - first;
  if (held->first != first)
    play_batch(L, batch, first, left < REPLAYED ? left : REPLAYED,
               (HoglineResults){.positions = held->positions});
  held->first = first;
  return &held->positions[(size_t)(index - first) * each];
}

static int stones(lua_State *L) {
  const Batch *batch = &((const Results *)luaL_checkudata(L, 1, RESULTS_TYPE))->batch;
  int index = check_shot_index(L, batch->count);
  lua_getiuservalue(L, 1, KEPT);
  bool has_id = lua_rawgeti(L, -1, -index - 1) != LUA_TNIL;
  HlStone thrown = {.id = has_id ? (int)lua_tointeger(L, -1) : hl_next_id(&batch->layout),
                    .team = batch->shots[index].team};
  const HoglinePoint *positions = replay(L, batch, index);
  HlLayout after = {0};
  for (int i = 0; i <= batch->layout.count; i++) {
    HlStone stone = i < batch->layout.count ? batch->layout.stones[i] : thrown;
    stone.position = (HlVec){positions[i].x, positions[i].y};
    if (!isnan(stone.position.x)) after.stones[after.count++] = stone;
  }
  push_layout(L, &after);
  return 1;
}

static int length(lua_State *L) {
  const Results *self = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, self->batch.count);
  return 1;
}

void register_results_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"score", score}, {"value", value},   {"values", list_values},
                                     {"foul", foul},   {"stones", stones}, {NULL, NULL}};
  push_type(L, RESULTS_TYPE, methods);
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg BATCH_FUNCTIONS[] = {{"simulateMany", simulate_many}, {NULL, NULL}};
