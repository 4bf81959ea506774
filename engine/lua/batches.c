#include "batches.h"

#include "api.h"
#include "playback.h"
#include "spelling.h"

enum { SHOTS_IN_BLOCK = 256, THROWS_BETWEEN_HOOKS = 256 };

/* These are pushed once, in this order, and so kept alive. */
enum { SPEED, BROOM, TURN, TEAM, SWEEP, ID, RED, YELLOW, WORD_COUNT };
static const char *const WORDS[WORD_COUNT] = {"speed", "broom", "turn", "team",
                                              "sweep", "id",    "red",  "yellow"};

typedef struct {
  lua_State *L;
  Arg list;
  int kept, kept_count; /* the table that keeps things alive */
  int words;            /* on the stack, with the shot being read just above them */
  /* Lua keeps one copy of each short string, so an address names one. */
  const void *addresses[WORD_COUNT];
  /* Neighbours often share one table for their sweep. It stays on the stack, under the words. */
  const void *sweep_table;
  const HoglineSweep *sweep;
} Reader;

static void keep(Reader *reader) { lua_rawseti(reader->L, reader->kept, ++reader->kept_count); }

/* Tables that were made in a loop lie one after another, and a long list outgrows the cache. */
static void fetch_ahead(const char *table) {
  for (int bytes = 1024; bytes < 1280; bytes += 64) __builtin_prefetch(table + bytes);
}

/* The sweep is on top of the stack. */
static const HoglineSweep *read_sweep(Reader *reader, const Arg *item) {
  lua_State *L = reader->L;
  const void *table = lua_topointer(L, -1);
  if (table != reader->sweep_table) {
    int top = lua_gettop(L);
    lua_copy(L, -1, reader->words - 1);
    reader->sweep_table = table;
    reader->sweep = push_sweep_table(L, (Arg){reader->words - 1, "sweep", 0, item});
    keep(reader);
    lua_settop(L, top);
  }
  return reader->sweep;
}

/* Reads a plain, valid shot with no id, and returns false for any other. Going through its keys
 * costs about as much as looking each one up, and also finds one that is misspelt. */
static bool read_usual_shot(Reader *reader, const Arg *item, HoglineShot *shot) {
  lua_State *L = reader->L;
  const void *const *words = reader->addresses;
  double numbers[] = {[SPEED] = NAN, [BROOM] = NAN, [TURN] = NAN};
  const void *team = NULL;
  fetch_ahead(lua_topointer(L, -1));
  if (lua_getmetatable(L, -1)) return false;
  shot->sweep = NULL;
  for (lua_pushnil(L); lua_next(L, item->index); lua_pop(L, 1)) {
    const void *key = lua_topointer(L, -2);
    int word = SPEED;
    while (word <= ID && key != words[word]) word++;
    if (word <= TURN)
      numbers[word] = lua_type(L, -1) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
    else if (word == TEAM)
      team = lua_topointer(L, -1);
    else if (word == SWEEP && lua_istable(L, -1))
      shot->sweep = read_sweep(reader, item);
    else if (word <= ID ||
             (lua_type(L, -2) == LUA_TSTRING && is_slip_for(lua_tostring(L, -2), WORDS[SWEEP])))
      return false;
  }
  shot->speed = numbers[SPEED];
  shot->broom = numbers[BROOM];
  shot->turn = (numbers[TURN] > 0) - (numbers[TURN] < 0);
  shot->team = team == words[RED] ? HOGLINE_RED : HOGLINE_YELLOW;
  return (team == words[RED] || team == words[YELLOW]) && numbers[TURN] == shot->turn &&
         shot->speed >= 0 && shot->speed <= HL_TOP_SPEED && fabs(shot->broom) <= HL_WIDEST_BROOM;
}

static HoglineShot read_any_shot(Reader *reader, Arg item, const Batch *batch) {
  lua_State *L = reader->L;
  HlShot shot = check_shot(L, item, batch->ice, &batch->layout);
  if (shot.id != hl_next_id(&batch->layout)) {
    lua_pushinteger(L, shot.id);
    lua_rawseti(L, reader->kept, -item.item);
  }
  const HoglineSweep *sweep = push_sweep(L, item);
  if (lua_isfunction(L, -1))
    fail(L, item, "sweep",
         "must be windows like { { 0, 3.4 } } or a policy: a batch takes no function");
  if (sweep) keep(reader);
  return (HoglineShot){shot.speed, shot.broom, (int)shot.turn, shot.team, sweep};
}

static void read_shots(Reader *reader, Batch *batch, OnRead *on_read) {
  lua_State *L = reader->L;
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  lua_pushnil(L);
  reader->words = lua_gettop(L) + 1;
  for (int word = 0; word < WORD_COUNT; word++) {
    lua_pushstring(L, WORDS[word]);
    reader->addresses[word] = lua_topointer(L, -1);
  }
  Arg item = {reader->words + WORD_COUNT, "", 0, &reader->list};
  bool watched = is_watched(L);
  for (int number = 1; number <= batch->count; number++) {
    if (watched) let_hook_run(L);
    HoglineShot *shot = &batch->shots[number - 1];
    item.item = number;
    bool is_table = lua_geti(L, reader->list.index, number) == LUA_TTABLE;
    /* Reading the first in full also checks that there is room to throw. */
    if (number == 1 || !is_table || !read_usual_shot(reader, &item, shot))
      *shot = read_any_shot(reader, item, batch);
    lua_settop(L, item.index - 1);
    int in_block = (number - 1) % SHOTS_IN_BLOCK + 1;
    if (on_read && (in_block == SHOTS_IN_BLOCK || number == batch->count))
      on_read(batch, number - in_block, in_block);
  }
}

int check_threads(lua_State *L) {
  Arg options = arg_at(3, "options");
  if (!has_field(L, options, "threads")) return 1;
  int threads = check_integer(L, options, "threads", (Range){1, HOGLINE_MAX_THREADS});
  return is_watched(L) ? 1 : threads;
}

Batch check_batch_size(lua_State *L) {
  Batch batch = {.options = hogline_options()};
  Pack *pack = luaL_testudata(L, 2, PACK_TYPE);
  batch.is_packed = pack != NULL;
  batch.shots = pack ? pack->shots : NULL;
  batch.count = pack ? pack->count : check_list(L, arg_at(2, "shots"), HOGLINE_MAX_THROWS, NULL);
  return batch;
}

static void keep_pack(Reader *reader, const Batch *batch) {
  HlStone thrown = {.position = hl_release_point(batch->ice), .id = hl_next_id(&batch->layout)};
  if (batch->count > 0)
    check_room_for(reader->L, (Arg){reader->list.index, "shots", 1, NULL}, &batch->layout, thrown);
  lua_pushvalue(reader->L, reader->list.index);
  keep(reader);
}

void push_batch(lua_State *L, Batch *batch, OnRead *on_read) {
  Arg options = arg_at(3, "options");
  lua_createtable(L, 2, 0);
  Reader reader = {L, arg_at(2, "shots"), .kept = lua_gettop(L)};
  HlSetup setup;
  push_setup(L, arg_at(1, "stones"), options, &setup);
  keep(&reader);
  batch->ice = setup.ice;
  batch->layout = setup.layout;
  batch->options.no_lines = !setup.rules.lines;
  batch->options.strict_hog = setup.rules.strict_hog;
  batch->options.protect = setup.protected_stones;
  batch->options.no_tick = setup.no_tick;
  if (batch->is_packed)
    keep_pack(&reader, batch);
  else
    read_shots(&reader, batch, on_read);
  lua_settop(L, reader.kept);
}

const HoglineJudge *push_judge_option(lua_State *L, Judge *judge) {
  Arg options = arg_at(3, "options");
  if (!has_field(L, options, "judge")) return NULL;
  push_judge(L, push_field(L, &options, "judge"), judge);
  return &judge->judge;
}

HoglineStatus try_batch(const Batch *batch, int first, int count, HoglineResults results) {
  HoglineStone stones[HOGLINE_MAX_STONES];
  hl_write_layout(&batch->layout, stones);
  return hogline_play_batch(batch->ice, stones, batch->layout.count, &batch->shots[first], count,
                            &batch->options, &results);
}

static void play_at_once(lua_State *L, const Batch *batch, int first, int count,
                         HoglineResults results) {
  if (count == 0) return;
  HoglineStatus status = try_batch(batch, first, count, results);
  if (status.code == HOGLINE_JAMMED)
    fail_jammed(L, (Arg){0, "shots", first + status.item + 1, NULL});
  check_status(L, status);
}

static HoglineResults results_from(const Batch *batch, HoglineResults results, size_t throws) {
  if (results.scores) results.scores += throws;
  if (results.values) results.values += throws;
  if (results.fouls) results.fouls += throws;
  if (results.positions) results.positions += throws * ((size_t)batch->layout.count + 1);
  return results;
}

static int least(int a, int b) { return a < b ? a : b; }

/* A part is several shots with all their slips, or one shot with some of them. */
static void play_in_parts(lua_State *L, const Batch *batch, int first, int count,
                          HoglineResults results) {
  int samples = batch->options.slip_count > 0 ? batch->options.slip_count : 1;
  int shots_in_part = samples < THROWS_BETWEEN_HOOKS ? THROWS_BETWEEN_HOOKS / samples : 1;
  Batch part = *batch;
  for (int shot = 0; shot < count; shot += shots_in_part) {
    for (int slip = 0; slip < samples; slip += THROWS_BETWEEN_HOOKS) {
      if (batch->options.slip_count > 0) {
        part.options.slips = batch->options.slips + slip;
        part.options.slip_count = least(samples - slip, THROWS_BETWEEN_HOOKS);
      }
      size_t played = (size_t)shot * (size_t)samples + (size_t)slip;
      play_at_once(L, &part, first + shot, least(count - shot, shots_in_part),
                   results_from(batch, results, played));
      let_hook_run(L);
    }
  }
}

void play_batch(lua_State *L, const Batch *batch, int first, int count, HoglineResults results) {
  (is_watched(L) ? play_in_parts : play_at_once)(L, batch, first, count, results);
}

int check_shot_index(lua_State *L, int count) {
  return check_integer(L, arg_at(2, "the shot's index"), NULL, (Range){1, count}) - 1;
}

void fail_unjudged(lua_State *L) {
  fail(L, arg_at(0, "a value"), NULL, "needs a judge: give the batch one, as options.judge");
}
