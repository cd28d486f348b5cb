from fuse_site.cli import main

main()
