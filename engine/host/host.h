/* The modules that the executable adds to Lua. scripts/base/host/ describes each function.
 * Everything here is in pixels, and knows nothing of curling. */
#pragma once

#include <SDL.h>

#include "common/common.h"

#define WINDOW_TYPE "host.Window"
#define FULL_TILT 32767.0

typedef struct {
  SDL_Window *window;
  SDL_Renderer *renderer;
  double looked;    /* when events were last fetched, in seconds */
  double move_step; /* seconds between the pointer's moves then, or 0 if it was still */
} Window;

extern const luaL_Reg SHAPE_METHODS[], IMAGE_METHODS[], FONT_METHODS[], INPUT_METHODS[],
    POSTING_METHODS[];

int luaopen_host_window(lua_State *L);
int luaopen_host_audio(lua_State *L);
int luaopen_host_net(lua_State *L);
/* Runs a shell command, and ends all that it started. Returns its status. */
int keep_program(const char *command);
void register_image_type(lua_State *L);
void register_font_type(lua_State *L);

/* A slot is a userdata that holds one of SDL's pointers, and keeps the first argument alive. */
void register_type(lua_State *L, const char *name, const luaL_Reg methods[],
                   lua_CFunction finalise);
void **push_slot(lua_State *L, const char *type);
void *check_slot(lua_State *L, int index, const char *type);
/* Takes the surface, and returns an image, its width and its height. */
int push_image(lua_State *L, SDL_Surface *surface);

static inline Window *check_window(lua_State *L) { return luaL_checkudata(L, 1, WINDOW_TYPE); }
static inline double pixel_density(const Window *self) {
  int points = 1, pixels = 1;
  SDL_GetWindowSize(self->window, &points, NULL);
  SDL_GetRendererOutputSize(self->renderer, &pixels, NULL);
  return (double)pixels / points;
}
static inline float check_float(lua_State *L, int index) {
  return (float)luaL_checknumber(L, index);
}
static inline float optional_float(lua_State *L, int index, double absent) {
  return (float)luaL_optnumber(L, index, absent);
}

/* Reads 0xRRGGBB, and an optional opacity after it. */
static inline SDL_Color check_colour(lua_State *L, int index) {
  lua_Integer rgb = luaL_checkinteger(L, index);
  float opacity = optional_float(L, index + 1, 1);
  return (SDL_Color){(Uint8)(rgb >> 16), (Uint8)(rgb >> 8), (Uint8)rgb,
                     (Uint8)(opacity > 0 ? SDL_min(opacity, 1) * 255 : 0)};
}

/* Returns nil and SDL's reason. */
static inline int push_sdl_failure(lua_State *L) {
  lua_pushnil(L);
  lua_pushstring(L, SDL_GetError());
  return 2;
}
