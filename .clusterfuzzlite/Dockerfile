FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends \
    cmake libcereal-dev libcli11-dev libfmt-dev libicu-dev libmd-dev libpugixml-dev libseccomp-dev libtomlplusplus-dev libyaml-cpp-dev \
    ninja-build nlohmann-json3-dev pkg-config zip
COPY . $SRC/crosscheck
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/crosscheck
