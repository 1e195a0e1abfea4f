#include "types/files/cache.h"

#include <algorithm>
#include <atomic>
#include <unordered_map>
#include <unordered_set>

#include "base/mutex.h"
#include "base/nesting.h"
#include "types/files/paths.h"

namespace vueloce::types {
namespace {

struct HashPath {
  using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard library's name.

  size_t operator()(string_view path) const { return hash_name(path); }
};

}  // namespace

struct Files::Parsed : std::enable_shared_from_this<Parsed> {
  std::optional<std::string> text;
  Arena arena;
  const Module* module = nullptr;
  Setting settings;
};

struct File {
  explicit File(string_view path) : path(path) {}

  const std::string path;
  Mutex mutex;
  uint64_t system = 0;  // The file system that the status and the version are from.
  FileStatus status;
  Moment checked = Moment::Unset;
  uint64_t parsed_version = 0;
  std::shared_ptr<const Files::Parsed> parsed;

  /// What is known of the paths in a directory on disk, for as long as it has this version.
  struct Facts {
    uint64_t version = 0;
    std::unordered_set<std::string, HashPath, std::equal_to<>> missing_names;
    std::unordered_map<std::string, std::string> real_paths;
  };

  /// The caller holds the mutex. Without a version, nothing can be relied on, so the facts start afresh.
  Facts& facts_at(uint64_t version) {
    if (version == 0 || facts.version != version) facts = {version};
    return facts;
  }

  Facts facts;

  // Searches from different places try many of the same names, such as each `package.json` further up.
  bool lacks(string_view name, uint64_t version) {
    const Lock lock(mutex);
    return facts_at(version).missing_names.contains(name);
  }
  void note_missing(string_view name, uint64_t version) {
    const Lock lock(mutex);
    facts_at(version).missing_names.emplace(name);
  }

  /// The parsed text is kept for another file system too, which may well have the same.
  void switch_to(const FileSystem& other) {
    if (std::exchange(system, other.id()) == other.id()) return;
    checked = Moment::Unset;
    parsed_version = 0;
  }
};

struct Memory {
  std::string key;
  Finding finding;
  std::vector<Witness> witnesses;
  std::vector<std::shared_ptr<const void>> lenders;
};

namespace {

/// Each key is borrowed from its value.
struct Cache {
  Mutex mutex;
  std::unordered_map<string_view, std::unique_ptr<File>, HashPath> files;
  std::unordered_map<string_view, std::shared_ptr<const Memory>, HashPath> memories;
};

/// Never destroyed, since other threads may still be compiling when the process exits.
Cache& cache() {
  static Cache& instance = *new Cache;
  return instance;
}

std::atomic<uint64_t> last_moment;

std::shared_ptr<const Memory> recall(string_view key) {
  const Lock lock(cache().mutex);
  const auto found = cache().memories.find(key);
  return found == cache().memories.end() ? nullptr : found->second;
}

void keep(const std::shared_ptr<const Memory>& memory) {
  const Lock lock(cache().mutex);
  cache().memories.erase(memory->key);
  cache().memories.emplace(memory->key, memory);
}

void drop_repeats(std::vector<Witness>& witnesses) {
  const auto identity = [](const Witness& witness) { return std::pair(witness.file, witness.status.version); };
  std::ranges::sort(witnesses, {}, identity);
  witnesses.erase(std::ranges::unique(witnesses, {}, identity).begin(), witnesses.end());
}

}  // namespace

void invalidate(string_view filename) {
  const std::string path = normal_path(filename);
  File* file = nullptr;
  {
    const Lock lock(cache().mutex);
    cache().memories.clear();
    if (const auto found = cache().files.find(path); found != cache().files.end()) file = found->second.get();
  }
  if (!file) return;
  const Lock lock(file->mutex);
  file->system = 0;
  file->parsed = nullptr;
}

string_view path_of(const File& file) { return file.path; }

Files::Files(Arena& arena, const Options& options)
    : arena_(arena),
      options_(options),
      system_(options.files ? *options.files : disk()),
      fresh_since_(options.fresh_since == Moment::Unset ? now() : options.fresh_since) {}

File& Files::at(string_view path) {
  const Lock lock(cache().mutex);
  if (const auto found = cache().files.find(path); found != cache().files.end()) return *found->second;
  auto file = std::make_unique<File>(path);
  const string_view key = file->path;
  return *cache().files.emplace(key, std::move(file)).first->second;
}

FileStatus Files::status(File& file) {
  const std::optional<FileStatus> recent = recent_status(file);
  return recent ? *recent : look_at(file);
}

std::optional<FileStatus> Files::recent_status(File& file) const {
  const Lock lock(file.mutex);
  return file.system == system_.id() && file.checked >= fresh_since_ ? std::optional(file.status) : std::nullopt;
}

FileStatus Files::look_at(File& file) {
  const Moment before{last_moment.load()};
  const FileStatus status = system_.status(file.path);
  const Lock lock(file.mutex);
  file.switch_to(system_);
  file.checked = before;
  return file.status = status;
}

const Files::Parsed& Files::parsed(File& file) {
  if (const Parsed* known = parsed_.get(file.path)) return *known;
  const FileStatus found = status(file);
  std::shared_ptr<const Parsed> parsed;
  {
    const Lock lock(file.mutex);
    if (found.version && file.system == system_.id() && file.parsed_version == found.version) parsed = file.parsed;
  }
  if (!parsed) parsed = read(file, found);
  const Parsed& result = *parsed;
  parsed_.add(arena_, file.path, &result);
  in_use_.push_back(std::move(parsed));
  return result;
}

std::shared_ptr<const Files::Parsed> Files::read(File& file, FileStatus status) {
  std::optional<std::string> text = status.kind == FileStatus::Kind::File ? system_.read(file.path) : std::nullopt;
  if (text && text->size() > kMaxSourceBytes) text.reset();
  // Held while parsing, so that threads which want one file at once parse it once.
  const Lock lock(file.mutex);
  file.switch_to(system_);
  file.parsed_version = text ? status.version : 0;
  if (file.parsed && file.parsed->text == text) return file.parsed;

  const auto parsed = std::make_shared<Parsed>();
  parsed->text = std::move(text);
  if (parsed->text && extension_of(file.path) == ".json") {
    parsed->settings = parse_config_file(parsed->arena, *parsed->text);
  }
  parsed->module = &parse_module(parsed->arena, file.path, parsed->text, options_);
  return file.parsed = parsed;
}

const Module& Files::module(File& file) { return *parsed(file).module; }

const Finding& Files::remember(string_view key, const RunSearch& run) { return recall_or_search(key, run).finding; }

const Memory& Files::recall_or_search(string_view key, const RunSearch& run) {
  if (const Memory* known = memories_.get(key)) return *known;
  // Another file system lasts for one call, as a rule, and need not know of directories.
  const bool is_shared = &system_ == &disk();
  std::shared_ptr<const Memory> memory = is_shared ? recall(key) : nullptr;
  const auto is_unchanged = [&](const Witness& witness) { return status(*witness.file) == witness.status; };
  if (!memory || !std::ranges::all_of(memory->witnesses, is_unchanged)) {
    Search search(*this);
    Finding finding = run(search);
    drop_repeats(search.witnesses_);
    // Only projects borrow, and a text that has been replaced should not be kept for nothing.
    if (finding.projects.empty()) search.read_.clear();
    memory = std::make_shared<Memory>(
        Memory{std::string(key), std::move(finding), std::move(search.witnesses_), std::move(search.read_)});
    const auto has_version = [](const Witness& witness) { return witness.status.version != 0; };
    if (is_shared && std::ranges::all_of(memory->witnesses, has_version)) keep(memory);
  }
  memories_.add(arena_, memory->key, memory.get());
  in_use_.push_back(memory);
  return *memory;
}

const Finding& Search::remember(string_view key, const RunSearch& run) {
  const Memory& memory = files_.recall_or_search(key, run);
  witnesses_.insert(witnesses_.end(), memory.witnesses.begin(), memory.witnesses.end());
  return memory.finding;
}

void Search::watch_only(std::span<File* const> files) {
  witnesses_.clear();
  for (File* file : files) watch(*file, files_.status(*file));
}

void Search::watch(File& file, FileStatus status) { witnesses_.push_back({&file, status}); }

// One look at a directory vouches for all the names that are missing from it. It comes first, so that a file which
// appears in between spoils the witness.
FileStatus::Kind Search::kind_in(string_view parent, string_view name) {
  if (&files_.system_ != &disk()) return files_.system_.status(join(parent, name)).kind;
  File* directory = &Files::at(parent);
  FileStatus around = files_.status(*directory);
  if (around.kind == FileStatus::Kind::Directory && !directory->lacks(name, around.version)) {
    File& file = Files::at(join(parent, name));
    FileStatus status = files_.recent_status(file).value_or(FileStatus{});
    if (status == FileStatus{}) status = files_.look_at(file);
    if (status != FileStatus{}) {
      watch(file, status);
      return status.kind;
    }
    directory->note_missing(name, around.version);
  }
  while (around == FileStatus{} && directory_of(directory->path) != directory->path) {
    directory = &Files::at(directory_of(directory->path));
    around = files_.status(*directory);
  }
  watch(*directory, around);
  return FileStatus::Kind::Missing;
}

std::string Search::nearest_file(string_view directory, string_view name) {
  return search_upwards(directory, [&](string_view above) {
    return kind_in(above, name) == FileStatus::Kind::File ? join(above, name) : "";
  });
}

std::string Search::node_modules_in(string_view directory) {
  constexpr string_view kName = "node_modules";
  // Only the disk is sure to know of directories.
  const bool may_exist = &files_.system_ != &disk() || kind_in(directory, kName) == FileStatus::Kind::Directory;
  return may_exist ? join(directory, kName) : "";
}

const Files::Parsed& Search::parsed(const std::string& path) {
  File& file = Files::at(path);
  const Files::Parsed& parsed = files_.parsed(file);
  read_.push_back(parsed.shared_from_this());
  // The witness is the version that this text came from, which another thread may have replaced by now.
  const Lock lock(file.mutex);
  const bool is_latest = file.parsed.get() == &parsed && file.system == files_.system_.id();
  watch(file, {FileStatus::Kind::File, is_latest ? file.parsed_version : 0});
  return parsed;
}

Setting Search::config_file(const std::string& path) { return is_file(path) ? parsed(path).settings : Setting{}; }

const Module& Search::module(const std::string& path) { return *parsed(path).module; }

std::vector<std::string> Search::list(const std::string& directory) {
  const FileStatus::Kind kind = kind_of(directory);
  // An edit to a file, such as an image, does not make it a directory.
  if (kind == FileStatus::Kind::File && !witnesses_.empty()) witnesses_.pop_back();
  if (kind != FileStatus::Kind::Directory) return {};
  std::vector<std::string> names = files_.system_.list(directory);
  std::ranges::sort(names);
  return names;
}

std::string Search::real_path(const std::string& path) {
  if (&files_.system_ != &disk()) return normal_path(files_.system_.real_path(path));
  // A file may have several hard links, but a directory has one place. So the answer is kept with the directory.
  File& directory = Files::at(directory_of(path));
  const uint64_t version = files_.status(directory).version;
  const Lock lock(directory.mutex);
  std::string& real = directory.facts_at(version).real_paths[path];
  if (real.empty()) real = normal_path(disk().real_path(path));
  return real;
}

}  // namespace vueloce::types

vueloce::Moment vueloce::now() { return Moment{++types::last_moment}; }
