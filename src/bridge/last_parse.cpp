#include "bridge/last_parse.h"

#include <utility>

namespace vueloce::bridge {
namespace {

constexpr uint32_t kNoTicket = 0;
constexpr uint32_t kLastTicket = 1'000'000'000;
thread_local uint32_t latest_ticket = kNoTicket;

}  // namespace

struct LastParse::Kept {
  ArenaLease lease;
  Arena& arena = *lease;
  sfc::Descriptor descriptor;
  uint32_t ticket = kNoTicket;
};

LastParse::LastParse() = default;

LastParse::~LastParse() {
  if (kept_) kept_by_thread() = std::move(kept_);
}

std::unique_ptr<LastParse::Kept>& LastParse::kept_by_thread() {
  thread_local std::unique_ptr<Kept> kept;
  return kept;
}

LastParse::Kept& LastParse::kept() {
  if (!kept_) kept_ = kept_by_thread() ? std::move(kept_by_thread()) : std::make_unique<Kept>();
  return *kept_;
}

const sfc::Descriptor& LastParse::parse(Diagnostics& diagnostics, string_view source,
                                        const sfc::ParseOptions& options) {
  Kept& last = kept();
  last.arena.reset();
  last.descriptor = sfc::parse(last.arena, diagnostics, last.arena.copy(source), options);
  last.ticket = latest_ticket = latest_ticket % kLastTicket + 1;
  return last.descriptor;
}

uint32_t LastParse::ticket() { return kept().ticket; }

std::optional<sfc::Descriptor> LastParse::find(uint32_t ticket, string_view source, Use use) {
  Kept& last = kept();
  if (ticket == kNoTicket || ticket != last.ticket || source != last.descriptor.source) return std::nullopt;
  if (use == Use::Transform) last.ticket = kNoTicket;
  return last.descriptor;
}

}  // namespace vueloce::bridge
