#include "crosscheck/harness/sweep/checkpoint.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "crosscheck/harness/support/error.hpp"
#include "crosscheck/harness/support/fingerprint.hpp"
#include "crosscheck/harness/system/linux.hpp"
#include "crosscheck/judge/escape.hpp"

namespace crosscheck {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;
constexpr std::size_t max_file_bytes = std::size_t{1} << 16;

std::string hash(std::string_view bytes) { return fmt::format("{:016x}", fingerprint(bytes)); }

Json to_json(const SweepIdentity& identity) {
  return {{"problem", identity.problem},
          {"space", identity.space},
          {"shard", identity.shard},
          {"kernels", identity.kernels},
          {"build", identity.build}};
}

[[noreturn]] void refuse(const fs::path& file, const std::string& cause) {
  throw Error(
      fmt::format("cannot resume from {}: {}. Name another file with --checkpoint, or "
                  "replace an old checkpoint with --restart",
                  shown(file), cause));
}

std::string checksum(SweepProgress progress) {
  return hash(fmt::format("{} {}", progress.blocks, progress.checked));
}

}  // namespace

std::string this_build() { return hash(read_file(own_executable)); }

void save_checkpoint(const fs::path& file, const SweepIdentity& identity, SweepProgress progress) {
  Json stored = to_json(identity);
  stored["format"] = format_version;
  stored["blocks"] = progress.blocks;
  stored["checked"] = progress.checked;
  stored["checksum"] = checksum(progress);
  write_file(file, stored.dump(2) + "\n");
}

SweepProgress load_checkpoint(const fs::path& file, const SweepIdentity& identity) {
  if (std::error_code ignored; !fs::exists(file, ignored)) return {};
  Json stored = Json::parse(read_file(file, max_file_bytes), nullptr, false);
  if (!stored.is_object() || !stored["format"].is_number_integer()) {
    refuse(file, "it is not a sweep's checkpoint");
  }
  if (stored["format"] != format_version) {
    refuse(file, fmt::format("it has format {}, and this version reads only format {}",
                             stored["format"].dump(), format_version));
  }
  const Json wanted = to_json(identity);
  for (const char* key : {"problem", "space", "shard", "kernels", "build"}) {
    if (stored[key] == wanted[key]) continue;
    refuse(file, fmt::format("it is of another sweep, whose \"{}\" is not {}", key,
                             escaped(wanted[key].dump())));
  }
  if (stored["blocks"].is_number_unsigned() && stored["checked"].is_number_unsigned()) {
    const SweepProgress progress{stored["blocks"], stored["checked"]};
    if (stored["checksum"] == checksum(progress)) return progress;
  }
  refuse(file, "it is damaged");
}

}  // namespace crosscheck
