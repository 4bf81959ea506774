/* What the calls that play many shots have in common. */
#pragma once

#include "convert.h"

#define PACK_TYPE "hogline.Pack"

/* Shots that have been read and checked already. Its user value keeps their sweeps alive. */
typedef struct {
  int count;
  HoglineShot shots[];
} Pack;

typedef struct {
  const HoglineIce *ice;
  HlLayout layout;
  HoglineOptions options;
  HoglineShot *shots;
  int count;
  bool is_packed; /* so `shots` are the pack's, and must not be changed */
} Batch;

/* Hears of each block of shots as soon as it has been read. */
typedef void OnRead(Batch *batch, int first, int count);

/* A batch of as many shots as argument 2 has. Unless they are packed, give it room for them. */
Batch check_batch_size(lua_State *L);
/* Reads arguments 1 to 3, which are stones, shots and options, into such a batch. Pushes a table
 * that keeps what they point to alive. In it, a shot's own id is at the negative of its number.
 * `on_read` may be NULL, and does not hear of packed shots. */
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
