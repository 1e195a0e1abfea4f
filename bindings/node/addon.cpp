// The Node-API end of src/bridge/bridge.h.
#include <napi.h>

#include <memory>
#include <optional>
#include <vector>

#include "base/buffer.h"
#include "base/mutex.h"
#include "base/text.h"
#include "bridge/bridge.h"
#include "threads.h"

namespace vueloce {
namespace {

/// Gives nothing unless `value` is a string.
std::optional<string_view> read_string(Arena& arena, Napi::Value value) {
  // Asking for the size in UTF-8 would cost a pass over the text. The UTF-16 length is stored, and bounds it.
  size_t units = 0;
  if (napi_get_value_string_utf16(value.Env(), value, nullptr, 0, &units) != napi_ok) return std::nullopt;
  const size_t capacity = units * 3 + 1;
  char* text = static_cast<char*>(arena.allocate(capacity));
  size_t size = 0;
  napi_get_value_string_utf8(value.Env(), value, text, capacity, &size);
  return string_view(static_cast<char*>(arena.grow(text, capacity, size)), size);
}

Napi::Value make_string(Napi::Env env, string_view text) {
  const auto create = is_ascii(text) ? napi_create_string_latin1 : napi_create_string_utf8;
  napi_value result = nullptr;
  if (create(env, text.empty() ? "" : text.data(), text.size(), &result) != napi_ok && !env.IsExceptionPending()) {
    Napi::RangeError::New(env, "vueloce: the output is too long for a JavaScript string").ThrowAsJavaScriptException();
  }
  return {env, result};
}

Napi::Value throw_type_error(Napi::Env env, const char* message) {
  Napi::TypeError::New(env, message).ThrowAsJavaScriptException();
  return {};
}

std::optional<bridge::Request> read_request(Arena& arena, Napi::Value operation, Napi::Value options,
                                            Napi::Value source) {
  const auto name = read_string(arena, operation);
  const auto json = read_string(arena, options);
  const auto text = read_string(arena, source);
  if (!name || !json || !text) return std::nullopt;
  return bridge::Request{*name, *json, *text};
}

class FunctionHost final : public bridge::Host {
 public:
  FunctionHost(Arena& arena, Napi::Function function) : arena_(arena), function_(function) {}

  std::optional<string_view> ask(uint32_t function, string_view argument) override {
    const Napi::Env env = function_.Env();
    const Napi::HandleScope scope(env);
    const Napi::Value answer = function_.Call({Napi::Number::New(env, function), make_string(env, argument)});
    return answer.IsEmpty() ? std::nullopt : read_string(arena_, answer);
  }

 private:
  Arena& arena_;
  Napi::Function function_;
};

/// `call(operation: string, options: string, source: string, host?: Function): string`
Napi::Value call(const Napi::CallbackInfo& info) {
  const ArenaLease arena;
  auto request = read_request(*arena, info[0], info[1], info[2]);
  if (!request) return throw_type_error(info.Env(), "vueloce: the operation, options and source must be strings");
  std::optional<FunctionHost> host;
  if (info.Length() > 3 && info[3].IsFunction()) request->host = &host.emplace(*arena, info[3].As<Napi::Function>());

  const auto reply = bridge::call(*arena, *request);
  return reply ? make_string(info.Env(), *reply) : throw_type_error(info.Env(), "vueloce: unknown operation");
}

/// Runs many requests on all cores, while the event loop goes on.
class Batch final : public Napi::AsyncWorker {
 public:
  explicit Batch(Napi::Env env) : AsyncWorker(env, "vueloce"), outcome_(env) {}

  Napi::Promise promise() const { return outcome_.Promise(); }

  bool add(Napi::Value operation, Napi::Value options, Napi::Value source) {
    const auto request = read_request(*arena_, operation, options, source);
    if (request) requests_.push_back(*request);
    return request.has_value();
  }

 private:
  /// Either a text of its own, or a part of `joined_`.
  struct Reply {
    string_view text;
    Span joined;
  };

  void Execute() override {
    replies_.resize(requests_.size());
    size_t source_size = 0;
    for (const bridge::Request& request : requests_) source_size += request.source.size();
    joined_ = Buffer(*arena_, 2 * source_size);
    const Moment start = now();
    run_in_parallel(requests_.size(), [&](size_t index) {
      const ArenaLease arena;
      requests_[index].fresh_since = start;
      replies_[index] = keep(bridge::call(*arena, requests_[index]).value_or(""));
    });
  }

  /// V8's collector copies each young string that survives, twice, but it leaves a very long one where it is. A single
  /// character beyond ASCII would double the size of the whole.
  Reply keep(string_view text) {
    const bool can_join = is_ascii(text);
    const Lock lock(mutex_);
    if (!can_join) return {.text = (*arena_).copy(text)};
    const uint32_t begin = joined_.size();
    joined_.append(text);
    return {.joined = {begin, joined_.size()}};
  }

  Napi::Value to_value(const Reply& reply) const {
    if (!reply.text.empty()) return make_string(Env(), reply.text);
    if (reply.joined.empty()) return throw_type_error(Env(), "vueloce: unknown operation");
    Napi::Array bounds = Napi::Array::New(Env(), 2);
    bounds[0U] = reply.joined.begin;
    bounds[1U] = reply.joined.end;
    return bounds;
  }

  void OnOK() override {
    Napi::Array replies = Napi::Array::New(Env(), replies_.size());
    for (uint32_t i = 0; i < replies_.size(); ++i) {
      const Napi::Value reply = to_value(replies_[i]);
      if (reply.IsEmpty()) return outcome_.Reject(Env().GetAndClearPendingException().Value());
      replies[i] = reply;
    }
    const Napi::Value joined = make_string(Env(), joined_.view());
    if (joined.IsEmpty()) return outcome_.Reject(Env().GetAndClearPendingException().Value());
    Napi::Object outcome = Napi::Object::New(Env());
    outcome["replies"] = replies;
    outcome["joined"] = joined;
    outcome_.Resolve(outcome);
  }

  Napi::Promise::Deferred outcome_;
  std::vector<bridge::Request> requests_;
  std::vector<Reply> replies_;
  Mutex mutex_;  // For the two below, while the threads run.
  ArenaLease arena_;
  Buffer joined_{*arena_};
};

/// `callMany(operation: string, options: string[], sources: string[]): Promise<{ replies, joined }>`
Napi::Value call_many(const Napi::CallbackInfo& info) {
  constexpr const char* kUsage = "vueloce: the options and sources must be arrays of strings";
  if (!info[1].IsArray() || !info[2].IsArray()) return throw_type_error(info.Env(), kUsage);
  const auto options = info[1].As<Napi::Array>();
  const auto sources = info[2].As<Napi::Array>();

  auto batch = std::make_unique<Batch>(info.Env());
  for (uint32_t i = 0, count = sources.Length(); i < count; ++i) {
    if (!batch->add(info[0], options[i], sources[i])) return throw_type_error(info.Env(), kUsage);
  }
  const Napi::Promise promise = batch->promise();
  batch.release()->Queue();  // A queued worker deletes itself when it is done.
  return promise;
}

Napi::Object initialize(Napi::Env env, Napi::Object exports) {
  exports["call"] = Napi::Function::New<call>(env, "call");
  exports["callMany"] = Napi::Function::New<call_many>(env, "callMany");
  return exports;
}

}  // namespace

NODE_API_MODULE(vueloce, initialize)

}  // namespace vueloce
