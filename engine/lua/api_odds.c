/* hogline.simulateOdds and its results. */
#include "api.h"
#include "batches.h"

#define ODDS_TYPE "hogline.Odds"

/* Shots are played and tallied about this many throws at a time, so that memory stays small. */
enum { THROWS_AT_ONCE = 1 << 16 };

typedef struct {
  double value;
  int scores[2 * HOGLINE_MAX_STONES + 1];
} Tally;

typedef struct {
  int count, samples;
  bool judged;
  Tally tallies[];
} Odds;

static HoglineSlip check_slip(lua_State *L, Arg slip, Range speeds, Range brooms) {
  check_table(L, slip, "{ speed = 0.04, broom = 0.07 }");
  HoglineSlip read = {.speed = check_number(L, slip, "speed", speeds)};
  read.broom = check_number(L, slip, "broom", brooms);
  return read;
}

static HoglineSlip *push_slip_memory(lua_State *L, Arg options, const char *field, int shots,
                                     int count) {
  if ((double)shots * count > HOGLINE_MAX_THROWS)
    fail(L, options, field, "is too many: %d shots of %d samples are over the limit of %d throws",
         shots, count, HOGLINE_MAX_THROWS);
  return lua_newuserdatauv(L, (size_t)count * sizeof(HoglineSlip), 0);
}

static HoglineSlip *push_drawn_slips(lua_State *L, Arg options, int shots, int *count) {
  static Names PARTS = {"speed", "broom", NULL};
  Arg error = push_field(L, &options, "error");
  if (lua_istable(L, error.index)) check_keys(L, error, "field", PARTS);
  HoglineSlip deviation = check_slip(L, error, HL_SPEEDS, (Range){0, HL_WIDEST_BROOM});
  *count = has_field(L, options, "samples")
               ? check_integer(L, options, "samples", (Range){1, HOGLINE_MAX_THROWS})
               : 100;
  int seed =
      has_field(L, options, "seed") ? check_integer(L, options, "seed", (Range){0, INT32_MAX}) : 1;
  HoglineSlip *slips = push_slip_memory(L, options, "samples", shots, *count);
  check_status(L, hogline_draw_slips(deviation, (uint64_t)seed, slips, *count));
  return slips;
}

static HoglineSlip *push_listed_slips(lua_State *L, Arg options, int shots, int *count) {
  static Names INSTEAD = {"error", "samples", "seed", NULL};
  for (const char *const *name = INSTEAD; *name; name++)
    if (has_field(L, options, *name)) fail(L, options, *name, "cannot go with options.slips");
  Arg list = push_field(L, &options, "slips");
  *count = check_list(L, list, HOGLINE_MAX_THROWS, NULL);
  if (*count == 0) fail(L, list, NULL, "is empty");
  HoglineSlip *slips = push_slip_memory(L, options, "slips", shots, *count);
  for (int i = 0; i < *count; i++) {
    slips[i] = check_slip(L, push_item(L, &list, i + 1), HL_SLIPS, HL_SLIPS);
    lua_pop(L, 1);
  }
  return slips;
}

static void tally(Tally tallies[], int count, int samples, HoglineResults results) {
  for (Tally *shot = tallies; shot < tallies + count; shot++) {
    for (int i = 0; i < samples; i++) shot->scores[HOGLINE_MAX_STONES + *results.scores++]++;
    for (int i = 0; results.values && i < samples; i++) shot->value += *results.values++;
  }
}

static void push_odds(lua_State *L, const Batch *batch) {
  int samples = batch->options.slip_count, most = THROWS_AT_ONCE / samples + 1;
  size_t throws = (size_t)(most < batch->count ? most : batch->count) * (size_t)samples;
  HoglineResults results = {.scores = lua_newuserdatauv(L, throws, 0)};
  if (batch->options.judge) results.values = lua_newuserdatauv(L, throws * sizeof(double), 0);

  size_t size = sizeof(Odds) + (size_t)batch->count * sizeof(Tally);
  Odds *odds = memset(lua_newuserdatauv(L, size, 0), 0, size);
  *odds = (Odds){batch->count, samples, results.values != NULL};
  for (int first = 0; first < batch->count; first += most) {
    int count = most < batch->count - first ? most : batch->count - first;
    play_batch(L, batch, first, count, results);
    tally(&odds->tallies[first], count, samples, results);
  }
  luaL_setmetatable(L, ODDS_TYPE);
}

static int simulate_odds(lua_State *L) {
  static Names OPTIONS = {"error", "samples", "seed",    "slips",  "ice",   "threads",
                          "lines", "hog",     "protect", "noTick", "judge", NULL};
  lua_settop(L, 3);
  Arg options = arg_at(3, "options");
  check_table(L, options, "{ error = { speed = 0.04, broom = 0.07 } }");
  check_keys(L, options, "option", OPTIONS);
  Batch batch = check_batch_size(L);
  int samples = 0;
  const HoglineSlip *slips =
      (has_field(L, options, "slips") ? push_listed_slips
                                      : push_drawn_slips)(L, options, batch.count, &samples);
  if (!batch.is_packed)
    batch.shots = lua_newuserdatauv(L, (size_t)batch.count * sizeof *batch.shots, 0);
  push_batch(L, &batch, NULL);
  batch.options.threads = check_threads(L);
  Judge judge;
  batch.options.judge = push_judge_option(L, &judge);
  batch.options.slips = slips;
  batch.options.slip_count = samples;
  push_odds(L, &batch);
  return 1;
}

static int mean(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  const int *scores = odds->tallies[check_shot_index(L, odds->count)].scores + HOGLINE_MAX_STONES;
  double total = 0;
  for (int score = -HOGLINE_MAX_STONES; score <= HOGLINE_MAX_STONES; score++)
    total += (double)score * scores[score];
  lua_pushnumber(L, total / odds->samples);
  return 1;
}

static int value(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  if (!odds->judged) fail_unjudged(L);
  lua_pushnumber(L, odds->tallies[check_shot_index(L, odds->count)].value / odds->samples);
  return 1;
}

static int list_values(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  if (!odds->judged) fail_unjudged(L);
  lua_createtable(L, odds->count, 0);
  for (int i = 0; i < odds->count; i++) {
    lua_pushnumber(L, odds->tallies[i].value / odds->samples);
    lua_rawseti(L, -2, i + 1);
  }
  return 1;
}

static int chances(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  const int *scores = odds->tallies[check_shot_index(L, odds->count)].scores + HOGLINE_MAX_STONES;
  lua_newtable(L);
  for (int score = -HOGLINE_MAX_STONES; score <= HOGLINE_MAX_STONES; score++) {
    if (scores[score] == 0) continue;
    lua_pushnumber(L, (double)scores[score] / odds->samples);
    lua_rawseti(L, -2, score);
  }
  return 1;
}

static int length(lua_State *L) {
  const Odds *odds = luaL_checkudata(L, 1, ODDS_TYPE);
  lua_pushinteger(L, odds->count);
  return 1;
}

void register_odds_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"mean", mean},
                                     {"value", value},
                                     {"values", list_values},
                                     {"chances", chances},
                                     {NULL, NULL}};
  push_type(L, ODDS_TYPE, methods);
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg ODDS_FUNCTIONS[] = {{"simulateOdds", simulate_odds}, {NULL, NULL}};
