#pragma once

namespace clusterlab::platform {

/// Creates the WebGL2 context on the page's canvas and makes it current. False if there is none.
bool openWindow();

}  // namespace clusterlab::platform
