import { expose } from "comlink";
import { findWinnableDeal } from "../winnable.ts";
import { createSearchQueue } from "./search-queue.ts";

const services = { ...createSearchQueue(), findWinnableDeal };

export type Services = typeof services;

expose(services);
