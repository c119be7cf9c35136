#include "ui/panels/panels.hpp"

namespace clusterlab::ui {

void helpDialog(Context& context, Column& column) {
  for (const std::string topic : {"help.picture", "help.keys", "help.plot", "help.credits"}) {
    heading(context.frame, column.take(20, 2), context.text(topic));
    paragraph(context.frame, column, context.rich({topic + ".text"}));
    column.y += gap;
  }
}

}  // namespace clusterlab::ui
