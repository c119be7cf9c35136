#include "platform/window.hpp"

#include <GLFW/glfw3.h>
#include <emscripten/em_js.h>

#include <initializer_list>

// GLFW would cancel Tab and Backspace in the whole document, and resize the canvas by itself.
// clang-format off
EM_JS_DEPS(clusterlab_window, "$GLFW");
EM_JS(void, removeGlfwListeners, (), {
  removeEventListener("keydown", GLFW.onKeydown, true);
  removeEventListener("keypress", GLFW.onKeyPress, true);
  removeEventListener("keyup", GLFW.onKeyup, true);
  GLFW.devicePixelRatioMQL.removeEventListener("change", GLFW.onDevicePixelRatioChange);
})
// clang-format on

namespace clusterlab::platform {

bool openWindow() {
  if (glfwInit() == GLFW_FALSE) return false;
  removeGlfwListeners();
  for (const int unused : {GLFW_DEPTH_BITS, GLFW_STENCIL_BITS, GLFW_ALPHA_BITS}) {
    glfwWindowHint(unused, 0);
  }
  GLFWwindow* window = glfwCreateWindow(1, 1, "", nullptr, nullptr);
  if (window != nullptr) glfwMakeContextCurrent(window);
  return window != nullptr;
}

}  // namespace clusterlab::platform
