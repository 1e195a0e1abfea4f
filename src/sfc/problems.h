#pragma once

#include "sfc/descriptor.h"

// What only the whole component can tell about the problems of its blocks.
namespace vueloce::sfc {

/// Whether the template's tree can be trusted after this error from reading the blocks.
bool leaves_template_whole(const Problem& error);

/// The variables of `v-bind()` are compiled as one object, in which a place means nothing to the user. This turns an
/// error in that object into one about the variable and its style.
Problem blame_css_var(Arena& arena, const Descriptor& descriptor, const Problem& error);

/// Leaves one problem for each mistake. The drop-ins do without this, and keep Vue's list.
void tidy_problems(Arena& arena, Diagnostics& diagnostics, const Descriptor& descriptor);

}  // namespace vueloce::sfc
