/* What the calls that play many shots have in common. */
#include "playback.h"

/* A list this short may have been typed, so every key of every shot in it is checked for a slip of
 * the finger. In a longer one that would take as long as playing them, and only the first is. */
enum { TYPED_SHOTS = 16 };

/* These are pushed once, in this order, so that no lookup has to hash a C string. */
enum { SPEED, BROOM, TURN, TEAM, SWEEP, ID, RED, YELLOW, WORD_COUNT };
static const char *const WORDS[WORD_COUNT] = {"speed", "broom", "turn", "team",
                                              "sweep", "id",    "red",  "yellow"};

/* Pushes a field of the table that lies just above the words. */
static int push_field(lua_State *L, int words, int word) {
  lua_pushvalue(L, words + word);
  return lua_rawget(L, words + WORD_COUNT);
}

static double number_field(lua_State *L, int words, int word) {
  return push_field(L, words, word) == LUA_TNUMBER ? lua_tonumber(L, -1) : NAN;
}

/* Tables that were made in a loop lie one after another, and a long list outgrows the cache. */
static void fetch_ahead(const char *table) {
  for (int bytes = 1024; bytes < 1280; bytes += 64) __builtin_prefetch(table + bytes);
}

/* Reads a valid shot with no sweep and no id, and returns false for any other. It leaves the fields
 * on the stack. */
static bool read_plain_shot(lua_State *L, int words, const void *teams[], HlShot *shot) {
  fetch_ahead(lua_topointer(L, -1));
  shot->speed = number_field(L, words, SPEED);
  shot->broom = number_field(L, words, BROOM);
  double turn = number_field(L, words, TURN);
  shot->turn = (turn > 0) - (turn < 0);
  push_field(L, words, TEAM);
  /* Lua keeps one copy of each short string, so an address names one. */
  const void *team = lua_topointer(L, -1);
  shot->team = team == teams[HL_RED] ? HL_RED : HL_YELLOW;
  return team == teams[shot->team] && turn == shot->turn && shot->speed >= 0 &&
         shot->speed <= HL_TOP_SPEED && fabs(shot->broom) <= HL_WIDEST_BROOM &&
         push_field(L, words, SWEEP) == LUA_TNIL && push_field(L, words, ID) == LUA_TNIL;
}

static HlShot read_any_shot(lua_State *L, Arg item, const HlSetup *setup, int kept_alive) {
  HlShot shot = check_shot(L, item, setup->ice, &setup->layout);
  shot.plan = push_plan(L, item);
  if (lua_isfunction(L, -1))
    fail(L, item, "sweep", "must be windows like { { 0, 3.4 } }: a batch takes no function");
  if (!lua_isnil(L, -1)) append(L, kept_alive);
  return shot;
}

typedef struct {
  lua_State *L;
  Arg list;
  HlShot *shots;
  int words, ready, id;
  const void *teams[2];
} Reader;

/* An HlSupply, so it must not raise an error: it stops at a shot that needs a closer look. */
static int read_plain_shots(void *source, int wanted) {
  Reader *reader = source;
  lua_State *L = reader->L;
  for (int item = reader->words + WORD_COUNT; reader->ready < wanted; reader->ready++) {
    HlShot *shot = &reader->shots[reader->ready];
    *shot = (HlShot){.id = reader->id};
    bool plain = lua_rawgeti(L, reader->list.index, reader->ready + 1) == LUA_TTABLE &&
                 !lua_getmetatable(L, item) &&
                 read_plain_shot(L, reader->words, reader->teams, shot);
    lua_settop(L, item - 1);
    if (!plain) break;
  }
  return reader->ready;
}

static void read_next_shot(Reader *reader, const HlSetup *setup, int kept_alive) {
  lua_State *L = reader->L;
  int item = reader->words + WORD_COUNT, number = ++reader->ready;
  lua_geti(L, reader->list.index, number);
  reader->shots[number - 1] =
      read_any_shot(L, (Arg){item, reader->list.name, number}, setup, kept_alive);
  lua_settop(L, item - 1);
}

void play_list(lua_State *L, Arg list, HlBatch batch, HlShot shots[], int8_t scores[],
               int kept_alive) {
  luaL_checkstack(L, 2 * LUA_MINSTACK, NULL);
  int words = lua_gettop(L) + 1, count = batch.shot_count, slips = batch.slip_count, played = 0;
  for (int word = 0; word < WORD_COUNT; word++) lua_pushstring(L, WORDS[word]);
  Reader reader = {L,
                   list,
                   shots,
                   words,
                   .id = hl_next_id(&batch.setup->layout),
                   .teams = {lua_topointer(L, words + RED), lua_topointer(L, words + YELLOW)}};
  bool is_long = count > TYPED_SHOTS;
  if (is_long) {
    /* Reading the first in full also checks that there is room to throw. */
    read_next_shot(&reader, batch.setup, kept_alive);
    HlBatch as_read = batch;
    as_read.shots = shots, as_read.supply = read_plain_shots, as_read.source = &reader;
    played = hl_score_batch(&as_read, scores);
  }
  while ((is_long ? read_plain_shots(&reader, count) : reader.ready) < count)
    read_next_shot(&reader, batch.setup, kept_alive);
  lua_settop(L, words - 1);

  batch.shots = shots + played, batch.shot_count -= played;
  if (played < count) hl_score_batch(&batch, scores + (ptrdiff_t)played * slips);
  const int8_t *jammed = memchr(scores, HL_JAMMED, (size_t)count * (size_t)slips);
  if (jammed) fail_jammed(L, (Arg){0, list.name, (int)(jammed - scores) / slips + 1});
}

int check_threads(lua_State *L, Arg options) {
  const Range allowed = {1, 64};
  return has_field(L, options, "threads") ? check_integer(L, options, "threads", allowed) : 1;
}
