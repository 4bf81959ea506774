/* What the calls that play many shots have in common. */
#pragma once

#include "convert.h"

typedef struct {
  const HoglineIce *ice;
  HlLayout layout;
  HoglineOptions options;
  HoglineShot *shots;
  int count;
} Batch;

/* Hears of each block of shots as soon as it has been read. */
typedef void OnRead(Batch *batch, int first, int count);

/* Reads arguments 1 to 3, which are stones, shots and options, into a batch that has its `count`,
 * room for that many `shots`, and `options` to add the rules to. Pushes a table that keeps what
 * they point to alive. In it, a shot's own id is at the negative of its number. `on_read` may be
 * NULL. */
void push_batch(lua_State *L, Batch *batch, OnRead *on_read);
int check_threads(lua_State *L);
/* Reads options.judge, and returns NULL if there is none. It may push the network. */
const HoglineJudge *push_judge_option(lua_State *L, Judge *judge);
/* Plays `count` shots from `first`, which counts from 0. */
HoglineStatus try_batch(const Batch *batch, int first, int count, HoglineResults results);
/* The same, with an error if it fails. */
void play_batch(lua_State *L, const Batch *batch, int first, int count, HoglineResults results);
/* Reads a method's argument: the number of one of `count` shots. Returns it counting from 0. */
int check_shot_index(lua_State *L, int count);
_Noreturn void fail_unjudged(lua_State *L);
