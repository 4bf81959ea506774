/* WebSockets and the page's files, by libwebsockets on luv's loop. Nothing here calls Lua code:
 * what happens while the loop runs is listed, and `events` takes the list. */
#include <libwebsockets.h>
#include <luv/luv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/resource.h>
#include <sys/socket.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "host.h"

#define NET_TYPE "host.Net"
#define SOCKET_TYPE "host.Socket"

enum {
  /* Bytes that may wait for a peer who is not reading, who is then cut off. */
  MOST_UNSENT = 2 << 20,
  MOST_FILES = 16384,
  LONGEST_HEADER = 256,
  /* Seconds of silence before a ping, and before the peer is given up for lost. */
  PING_AFTER = 15,
  LOST_AFTER = 30,
  CLOSING_SECONDS = 2,
  CLOSING_TURNS = 16,
};
/* A Net's user values. */
enum { EVENTS = 1, SOCKETS, OPTIONS };

typedef struct Unsent {
  struct Unsent *next;
  size_t size;
  unsigned char bytes[]; /* LWS_PRE of room for the library, and then the text */
} Unsent;

typedef struct {
  struct lws *wsi; /* until it has closed */
  Unsent *first, *last;
  size_t unsent;
  char *received; /* of a message that has yet to end */
  size_t size;
  bool is_open, is_closing;
} Socket;

typedef struct {
  struct lws_context *context;
  struct lws_http_mount page;
  lua_State *L; /* the main thread, or NULL once that is closing */
  uv_loop_t *loop;
  size_t largest;
} Net;

static void push_own(const Net *net, int which) {
  lua_rawgetp(net->L, LUA_REGISTRYINDEX, net);
  lua_getiuservalue(net->L, -1, which);
  lua_remove(net->L, -2);
}

static void add_event(const Net *net, const Socket *socket, const char *type, const char *text,
                      size_t size) {
  lua_State *L = net->L;
  push_own(net, EVENTS);
  lua_createtable(L, 0, 3);
  push_own(net, SOCKETS);
  lua_rawgetp(L, -1, socket);
  lua_setfield(L, -3, "socket");
  lua_pop(L, 1);
  set_string(L, "type", type);
  lua_pushlstring(L, text, size);
  lua_setfield(L, -2, "text");
  lua_rawseti(L, -2, (lua_Integer)lua_rawlen(L, -2) + 1);
  lua_pop(L, 1);
}

/* Leaves it on the main thread's stack. It is kept from the collector for as long as it is open. */
static Socket *push_socket(const Net *net) {
  Socket *socket = lua_newuserdatauv(net->L, sizeof *socket, 0);
  *socket = (Socket){0};
  luaL_setmetatable(net->L, SOCKET_TYPE);
  push_own(net, SOCKETS);
  lua_pushvalue(net->L, -2);
  lua_rawsetp(net->L, -2, socket);
  lua_pop(net->L, 1);
  return socket;
}

static void drop_first(Socket *socket) {
  Unsent *first = socket->first;
  socket->first = first->next;
  socket->unsent -= first->size;
  free(first);
}

static void end_socket(const Net *net, Socket *socket, const char *reason) {
  if (socket->wsi) lws_set_opaque_user_data(socket->wsi, NULL);
  while (socket->first) drop_first(socket);
  free(socket->received);
  *socket = (Socket){.is_closing = true};
  if (!net->L) return;
  add_event(net, socket, "close", reason, strlen(reason));
  push_own(net, SOCKETS);
  lua_pushnil(net->L);
  lua_rawsetp(net->L, -2, socket);
  lua_pop(net->L, 1);
}

/* A browser says which site's page is asking. Other programs say nothing, and have no site to
 * abuse. */
static bool is_own_origin(struct lws *wsi) {
  char origin[LONGEST_HEADER], host[LONGEST_HEADER];
  if (lws_hdr_total_length(wsi, WSI_TOKEN_ORIGIN) == 0) return true;
  if (lws_hdr_copy(wsi, origin, sizeof origin, WSI_TOKEN_ORIGIN) < 0) return false;
  if (lws_hdr_copy(wsi, host, sizeof host, WSI_TOKEN_HOST) < 0) return false;
  const char *site = strstr(origin, "://");
  return site && strcasecmp(site + strlen("://"), host) == 0;
}

/* Returns 0 to allow it, 1 once it has been refused, and -1 to close. */
static int confirm_upgrade(struct lws *wsi, const char *protocol) {
  if (strcasecmp(protocol, "websocket") == 0 && is_own_origin(wsi)) return 0;
  return lws_return_http_status(wsi, HTTP_STATUS_FORBIDDEN, NULL) ? -1 : 1;
}

static void accept_socket(const Net *net, struct lws *wsi) {
  char path[LONGEST_HEADER];
  int size = lws_hdr_copy(wsi, path, sizeof path, WSI_TOKEN_GET_URI);
  Socket *socket = push_socket(net);
  socket->wsi = wsi;
  socket->is_open = true;
  lws_set_opaque_user_data(wsi, socket);
  add_event(net, socket, "open", path, size > 0 ? (size_t)size : 0);
  lua_pop(net->L, 1);
}

/* These two return what a callback does: 0 to carry on, and -1 to close. */
static int receive(const Net *net, Socket *socket, const char *bytes, size_t size) {
  if (socket->is_closing) return 0;
  if (socket->size + size + lws_remaining_packet_payload(socket->wsi) > net->largest) {
    lws_close_reason(socket->wsi, LWS_CLOSE_STATUS_MESSAGE_TOO_LARGE, NULL, 0);
    return -1;
  }
  char *whole = realloc(socket->received, socket->size + size + 1);
  if (!whole) return -1;
  if (size > 0) memcpy(whole + socket->size, bytes, size);
  socket->received = whole;
  socket->size += size;
  if (!lws_is_final_fragment(socket->wsi)) return 0;
  add_event(net, socket, "message", whole, socket->size);
  socket->size = 0;
  return 0;
}

static int write_next(Socket *socket) {
  Unsent *first = socket->first;
  /* Only our half is closed, or a peer who is still sending would get a reset in place of our last
   * message. The library's own ways of closing do not wait for the other half. */
  if (!first) return socket->is_closing ? shutdown(lws_get_socket_fd(socket->wsi), SHUT_WR) : 0;
  if (lws_write(socket->wsi, first->bytes + LWS_PRE, first->size, LWS_WRITE_TEXT) < 0) return -1;
  drop_first(socket);
  if (socket->first || socket->is_closing) lws_callback_on_writable(socket->wsi);
  return 0;
}

static int on_news(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                   size_t size) {
  const Net *net = wsi ? lws_context_user(lws_get_context(wsi)) : NULL;
  Socket *socket = wsi ? lws_get_opaque_user_data(wsi) : NULL;
  switch (reason) {
  case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return confirm_upgrade(wsi, in);
  case LWS_CALLBACK_ESTABLISHED:
    if (!net || !net->L) return -1;
    accept_socket(net, wsi);
    return 0;
  case LWS_CALLBACK_CLIENT_ESTABLISHED:
    if (!socket || !net->L) return -1;
    socket->is_open = true;
    add_event(net, socket, "open", "", 0);
    return 0;
  case LWS_CALLBACK_RECEIVE:
  case LWS_CALLBACK_CLIENT_RECEIVE: return socket && net->L ? receive(net, socket, in, size) : -1;
  case LWS_CALLBACK_SERVER_WRITEABLE:
  case LWS_CALLBACK_CLIENT_WRITEABLE: return socket ? write_next(socket) : -1;
  case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
    if (socket) end_socket(net, socket, in ? in : "");
    return 0;
  case LWS_CALLBACK_CLOSED:
  case LWS_CALLBACK_CLIENT_CLOSED:
  case LWS_CALLBACK_WSI_DESTROY:
    if (socket) end_socket(net, socket, "");
    return 0;
  default: return lws_callback_http_dummy(wsi, reason, user, in, size);
  }
}

static void cut_off(Socket *socket, int seconds) {
  socket->is_closing = true;
  lws_set_timeout(socket->wsi, PENDING_TIMEOUT_CLOSE_SEND, seconds);
}

static int send_text(lua_State *L) {
  Socket *socket = luaL_checkudata(L, 1, SOCKET_TYPE);
  size_t size = 0;
  const char *text = luaL_checklstring(L, 2, &size);
  if (!socket->is_open || socket->is_closing) return 0;
  Unsent *unsent = socket->unsent > MOST_UNSENT ? NULL : malloc(sizeof *unsent + LWS_PRE + size);
  if (!unsent) {
    cut_off(socket, LWS_TO_KILL_ASYNC);
    return 0;
  }
  *unsent = (Unsent){.size = size};
  memcpy(unsent->bytes + LWS_PRE, text, size);
  *(socket->first ? &socket->last->next : &socket->first) = unsent;
  socket->last = unsent;
  socket->unsent += size;
  lws_callback_on_writable(socket->wsi);
  return 0;
}

/* What has been sent goes first, if the peer will take it soon. */
static int close_socket(lua_State *L) {
  Socket *socket = luaL_checkudata(L, 1, SOCKET_TYPE);
  if (socket->is_closing) return 0;
  cut_off(socket, socket->is_open ? CLOSING_SECONDS : LWS_TO_KILL_ASYNC);
  if (socket->is_open) lws_callback_on_writable(socket->wsi);
  return 0;
}

static const lws_retry_bo_t PINGS = {.secs_since_valid_ping = PING_AFTER,
                                     .secs_since_valid_hangup = LOST_AFTER};

/* net:connect(host, port, path, isSecure) */
static int connect_socket(lua_State *L) {
  enum { NET = 1, HOST, PORT, PATH, IS_SECURE };
  const Net *net = luaL_checkudata(L, NET, NET_TYPE);
  struct lws_client_connect_info info = {.context = net->context,
                                         .address = luaL_checkstring(L, HOST),
                                         .host = lua_tostring(L, HOST),
                                         .port = (int)luaL_checkinteger(L, PORT),
                                         .path = luaL_checkstring(L, PATH),
                                         .ssl_connection =
                                             LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                                             (lua_toboolean(L, IS_SECURE) ? LCCSCF_USE_SSL : 0),
                                         .alpn = "http/1.1",
                                         .retry_and_idle_policy = &PINGS};
  Socket *socket = push_socket(net);
  lua_xmove(net->L, L, 1);
  info.opaque_user_data = socket;
  info.pwsi = &socket->wsi;
  if (!lws_client_connect_via_info(&info) && !socket->is_closing) {
    socket->wsi = NULL;
    end_socket(net, socket, "");
  }
  return 1;
}

static int take_events(lua_State *L) {
  luaL_checkudata(L, 1, NET_TYPE);
  lua_getiuservalue(L, 1, EVENTS);
  lua_newtable(L);
  lua_setiuservalue(L, 1, EVENTS);
  return 1;
}

/* Luv would take the library's handles for its own as it closes the loop, so they go first. */
static int close_net(lua_State *L) {
  Net *net = luaL_checkudata(L, 1, NET_TYPE);
  net->L = NULL;
  if (net->context) lws_context_destroy(net->context);
  /* On a loop that is not its own, the first call closes its handles, and only a second frees it.
   */
  for (int turn = 0; turn < CLOSING_TURNS; turn++) uv_run(net->loop, UV_RUN_NOWAIT);
  if (net->context) lws_context_destroy(net->context);
  return 0;
}

static const char *optional_field(lua_State *L, const char *name) {
  lua_getfield(L, 1, name);
  const char *text = lua_tostring(L, -1);
  lua_pop(L, 1);
  return text;
}

static void describe_server(lua_State *L, Net *net, struct lws_context_creation_info *info) {
  static const struct lws_protocol_vhost_options ZIP = {NULL, NULL, ".zip", "application/zip"};
  static const struct lws_protocol_vhost_options WASM = {&ZIP, NULL, ".wasm", "application/wasm"};
  static const struct lws_protocol_vhost_options NO_SNIFFING = {
      NULL, NULL, "x-content-type-options:", "nosniff"};
#ifdef __GLIBC__
  /* Or it stops to sort a thousand games' small blocks, whenever a large one is wanted. */
  mallopt(M_MXFAST, 0);
#endif
  struct rlimit files;
  if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max < MOST_FILES ? files.rlim_max : MOST_FILES;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  lua_getfield(L, 1, "port");
  info->port = (int)luaL_checkinteger(L, -1);
  lua_pop(L, 1);
  info->iface = optional_field(L, "bind");
  info->options |= LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
  if (!strchr(info->iface, ':')) info->options |= LWS_SERVER_OPTION_DISABLE_IPV6;
  info->headers = &NO_SNIFFING;
  net->page = (struct lws_http_mount){.mountpoint = "/",
                                      .mountpoint_len = 1,
                                      .origin = optional_field(L, "page"),
                                      .def = "index.html",
                                      .extra_mimetypes = &WASM,
                                      .origin_protocol = LWSMPRO_FILE};
  if (net->page.origin) info->mounts = &net->page;
}

/* open({ largest, bind, port, page }) returns a net and any port that it listens on, or nothing. */
static int open_net(lua_State *L) {
  enum { READ_AT_A_TIME = 4096, WRITTEN_AT_A_TIME = 65536 };
  static const struct lws_protocols PROTOCOLS[] = {{.name = "hogline",
                                                    .callback = on_news,
                                                    .rx_buffer_size = READ_AT_A_TIME,
                                                    .tx_packet_size = WRITTEN_AT_A_TIME},
                                                   {0}};
  luaL_checktype(L, 1, LUA_TTABLE);
  lua_getfield(L, 1, "largest");
  size_t largest = (size_t)luaL_checkinteger(L, -1);
  Net *net = lua_newuserdatauv(L, sizeof *net, OPTIONS);
  *net = (Net){.L = luv_state(L), .loop = luv_loop(L), .largest = largest};
  luaL_setmetatable(L, NET_TYPE);
  for (int which = EVENTS; which <= SOCKETS; which++) {
    lua_newtable(L);
    lua_setiuservalue(L, -2, which);
  }
  /* The library goes on using its strings. */
  lua_pushvalue(L, 1);
  lua_setiuservalue(L, -2, OPTIONS);
  lua_pushvalue(L, -1);
  lua_rawsetp(L, LUA_REGISTRYINDEX, net);

  struct lws_context_creation_info info = {
      .port = CONTEXT_PORT_NO_LISTEN,
      .protocols = PROTOCOLS,
      .foreign_loops = (void **)&net->loop,
      .pcontext = &net->context,
      .user = net,
      .gid = -1,
      .uid = -1,
      /* Or it would send even a loopback's games to $http_proxy. */
      .http_proxy_address = "",
      .retry_and_idle_policy = &PINGS,
      .options = LWS_SERVER_OPTION_LIBUV | LWS_SERVER_OPTION_EXPLICIT_VHOSTS};
  if (optional_field(L, "bind"))
    describe_server(L, net, &info);
  else
    info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
  lws_set_log_level(0, NULL);
  net->context = lws_create_context(&info);
  struct lws_vhost *host = net->context ? lws_create_vhost(net->context, &info) : NULL;
  if (!host) return 0;
  lua_pushinteger(L, lws_get_vhost_listen_port(host));
  return 2;
}

static int sha256(lua_State *L) {
  enum { SIZE = 32 };
  size_t size = 0;
  const char *text = luaL_checklstring(L, 1, &size);
  unsigned char digest[SIZE];
  unsigned length = 0;
  if (!EVP_Digest(text, size, digest, &length, EVP_sha256(), NULL))
    return luaL_error(L, "cannot make a digest");
  lua_pushlstring(L, (const char *)digest, length);
  return 1;
}

int luaopen_host_net(lua_State *L) {
  static const luaL_Reg socket_methods[] = {
      {"send", send_text}, {"close", close_socket}, {NULL, NULL}};
  static const luaL_Reg net_methods[] = {
      {"connect", connect_socket}, {"events", take_events}, {NULL, NULL}};
  static const luaL_Reg functions[] = {{"open", open_net}, {"sha256", sha256}, {NULL, NULL}};
  push_type(L, SOCKET_TYPE, socket_methods);
  push_type(L, NET_TYPE, net_methods);
  lua_pushcfunction(L, close_net);
  lua_setfield(L, -2, "__gc");
  luaL_newlib(L, functions);
  return 1;
}
