import type { PictureNote } from "#rust/PictureNote.ts";
import type { PictureProblem } from "#rust/PictureProblem.ts";
import type { Catalogue } from "./catalogue.ts";

export const pictures: Catalogue<PictureProblem | PictureNote> = {
  "too-many-pixels": ({ width, height }) => `${width}×${height} 的图片超过了 16,777,216 像素的上限。`,
  "wrong-pixel-bytes": ({ width, height, bytes }) =>
    `${width}×${height} 的图片每个像素需要四个字节，而不是总共 ${bytes} 个。`,
  "no-lattice": () => "图片中没有规则的网格。请使用端正的双色方格迷宫图，不要用照片。",
  "cropped-margin": () => "已裁去边缘的空白。",
  "skipped-caption": () => "已跳过迷宫旁边的文字或记号。",
  "light-walls": () => "浅色读作墙。",
  "blocks-as-cells": ({ pixels }) => `边长约 ${pixels} 像素的方块读作一个格子。`,
  "pixels-as-cells": () => "没有找到网格，因此每个像素读作一个格子，外墙以外都读作墙。",
  "gaps-as-ends": () => "没有用颜色标出的起点或终点，取在外墙的缺口处。",
  "skipped-marks-in-cells": () => "已跳过格子里的字母或记号。",
  "scattered-green": () => "绿色标出了多个格子，因此都读作空地，而不是起点。",
  "red-route": () => "红线读作画出的路线，是空地而不是终点。",
  "other-colors": () => "墙的颜色、绿色和红色以外的颜色读作空地。",
};
