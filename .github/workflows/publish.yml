name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/clusterlab
          key: toolchain-${{ hashFiles('toolchain/build.yml', 'toolchain/binaryen.yml') }}
      - run: npm test -- build unit api browser
      - name: Gather the site and the release files
        run: |
          cp -r dist/site pages
          cp dist/clusterlab.html dist/embed.js dist/NOTICES.txt pages
          mkdir release
          cp dist/clusterlab.html release
          npm pack --pack-destination release
      - uses: actions/upload-pages-artifact@v4
        with:
          path: pages
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
      - run: gh release upload "$TAG" ./* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
