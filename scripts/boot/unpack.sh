#!/bin/sh
# Makes disk.qcow2, vmlinuz and initrd in the current folder. Run it under fakeroot.
# Debian's packages are only unpacked here. None of their scripts runs until the guest does.
set -eux
packages='usr-is-merged,mawk,apt,ca-certificates,sudo,python3,iproute2'
packages="$packages,systemd-sysv,udev,dbus,libpam-systemd,kmod,busybox-static,linux-image-amd64"

rm -rf root early disk.raw disk.qcow2
# shellcheck disable=SC2016 # the hook's own shell expands these
mmdebstrap --mode=chrootless --variant=extract --architectures=amd64 \
    --include='?essential' --include="$packages" \
    --skip=essential/unlink --skip=cleanup/apt/cache \
    --setup-hook='for d in bin sbin lib lib64; do mkdir -p "$1/usr/$d"; ln -s "usr/$d" "$1/$d"; done' \
    bookworm root

# qemu loads the kernel, so the guest need not install it again.
version=$(ls root/lib/modules)
depmod --basedir root "$version"
mv "root/boot/vmlinuz-$version" vmlinuz
rm root/var/cache/apt/archives/linux-image-*.deb

# Just enough to mount the disk. Before systemd is set up, `first` gives a shell in its place.
mkdir -p early/dev early/root
cp root/bin/busybox early/
echo '#!/busybox sh' >early/init
for module in $(modprobe --dirname root --set-version "$version" --show-depends --all \
    virtio_pci virtio_blk crc32c_generic ext4 | awk '/^insmod/ && !seen[$2]++ { print $2 }'); do
    cp "$module" early/
    echo "/busybox insmod /${module##*/}" >>early/init
done
cat >>early/init <<'END'
/busybox mount -t devtmpfs dev /dev
/busybox mount -o ro -t ext4 /dev/vda /root
/busybox mount --move /dev /root/dev
[ -z "$first" ] || exec /busybox switch_root /root /bin/sh -i </root/dev/ttyS1 >/root/dev/ttyS1 2>&1
exec /busybox switch_root /root /sbin/init
END
chmod +x early/init
(cd early && find . | cpio --quiet -o -H newc) >initrd

mke2fs -q -t ext4 -d root disk.raw 4G
rm -r root early
qemu-img convert -O qcow2 disk.raw disk.qcow2
rm disk.raw
