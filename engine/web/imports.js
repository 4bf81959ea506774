// What main.c imports, in the form that Emscripten links.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  call_page: function (state, index) {
    return Module["callPage"](state, index);
  },
});
