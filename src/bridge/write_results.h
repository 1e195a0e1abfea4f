#pragma once

#include "bridge/reply.h"
#include "sfc/block_text.h"
#include "sfc/component.h"

// Each adds members to a reply. What would be empty or false is mostly left out, and lib/ fills it in.
namespace vueloce::bridge {

/// An attribute without a value is `true`.
void write_attribute_value(Reply& reply, string_view value);

void write_descriptor(Reply& reply, const sfc::Descriptor& descriptor, sfc::Pad pad, bool with_maps);

void write_script_bindings(Reply& reply, const script::Result& result);
/// Only `<script setup>` has them.
void write_script_imports(Reply& reply, const script::Result& result);

/// `lang`, `hasRender`, `imports` and `deps`: what a bundler's plugin needs beside the descriptor.
void write_body_facts(Reply& reply, const sfc::Component& component, bool with_imports);

/// All but the module.
void write_component(Reply& reply, const sfc::Component& component, bool with_maps);

}  // namespace vueloce::bridge
