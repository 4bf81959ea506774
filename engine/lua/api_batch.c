/* hogline.simulateMany and its results. */
#include "api.h"
#include "playback.h"

#define RESULTS_TYPE "hogline.Results"

/* Only the scores are kept. Where the stones lie is played again when asked for, which gives the
 * same bits and takes a tenth of the memory. The user value keeps the ice and the plans alive. */
typedef struct {
  HlSetup setup;
  int count;
  int8_t *scores;
  HlShot shots[];
} Results;

static int simulate_many(lua_State *L) {
  static Names OPTIONS = {"ice", "threads", "lines", "hog", "protect", NULL};
  lua_settop(L, 3);
  Arg shots = arg_at(2, "shots"), options = arg_at(3, "options");
  check_keys(L, options, "option", OPTIONS);
  int threads = check_threads(L, options), count = check_list(L, shots, MOST_THROWS, NULL);

  Results *results =
      lua_newuserdatauv(L, sizeof *results + (size_t)count * (sizeof(HlShot) + sizeof(int8_t)), 1);
  results->count = count;
  results->scores = (int8_t *)&results->shots[count];
  lua_newtable(L);
  int kept_alive = lua_gettop(L);
  push_setup(L, arg_at(1, "stones"), options, &results->setup);
  append(L, kept_alive);
  HlBatch batch = {.setup = &results->setup,
                   .slips = &(HlSlip){0},
                   .shot_count = count,
                   .slip_count = 1,
                   .threads = threads};
  play_list(L, shots, batch, results->shots, results->scores, kept_alive);
  lua_setiuservalue(L, -2, 1);
  luaL_setmetatable(L, RESULTS_TYPE);
  return 1;
}

static int check_index(lua_State *L, const Results *results) {
  return check_integer(L, arg_at(2, "the shot's index"), NULL, (Range){1, results->count}) - 1;
}

static int score(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, results->scores[check_index(L, results)]);
  return 1;
}

static int stones(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  HlLayout after;
  hl_play_shot(&results->setup, &results->shots[check_index(L, results)], &after);
  push_layout(L, &after);
  return 1;
}

static int length(lua_State *L) {
  const Results *results = luaL_checkudata(L, 1, RESULTS_TYPE);
  lua_pushinteger(L, results->count);
  return 1;
}

void register_results_type(lua_State *L) {
  static const luaL_Reg methods[] = {{"score", score}, {"stones", stones}, {NULL, NULL}};
  push_type(L, RESULTS_TYPE, methods);
  lua_pushcfunction(L, length);
  lua_setfield(L, -2, "__len");
  lua_pop(L, 1);
}

const luaL_Reg BATCH_FUNCTIONS[] = {{"simulateMany", simulate_many}, {NULL, NULL}};
