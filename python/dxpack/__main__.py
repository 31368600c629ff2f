"""`python -m dxpack` is the `dxpack` command."""

from dxpack._cli import main

raise SystemExit(main())
