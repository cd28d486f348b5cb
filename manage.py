#!/usr/bin/env python
from fuse_site.cli import main

if __name__ == "__main__":
    main()
