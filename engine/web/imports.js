// What main.c and methods.c import, in the form that Emscripten links.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  call_page: function (state, index) {
    return Module["callPage"](state, index);
  },
  call_page_with: function (index, numbers, count, list, length) {
    Module["callPageWith"](index, numbers, count, list, length);
  },
});
