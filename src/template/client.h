#pragma once

#include "template/context.h"

namespace vueloce::templates {

/// Turns a template into calls that make vnodes.
extern const Target kClient;

/// All that comes between parsing and generating, for a context whose target is the client.
void transform(Context& context);

}  // namespace vueloce::templates
