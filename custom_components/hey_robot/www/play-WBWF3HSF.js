import{a as g}from"./chunk-DJLQGQMC.js";import"./chunk-RCXPBPL7.js";import"./chunk-EMAJM4V4.js";import"./chunk-3Q4RGHQD.js";import{a as p,b as u}from"./chunk-DLY562UF.js";import{A as h,a,c as i,e as s,o as d,p as m,s as l,v as o,y as c}from"./chunk-55X5V5AE.js";import{b as n}from"./chunk-LF3PYREK.js";var v=a("dialog{width:100vw;max-height:100dvh;padding:0;border-radius:0}dialog>div{overflow:auto;background:var(--primary-background-color);outline:0}hey-robot-game{min-height:100dvh}.round{position:fixed;top:.3em;right:.3em;font-size:.75em}.join{gap:.8em;margin:auto auto 0 0}hey-robot-join-code{flex:none;width:6em}");var t=class extends l{firstUpdated(){setTimeout(()=>this.find("dialog > div")?.requestFullscreen?.().catch(()=>{}))}render(){let{session:e}=this,r=g(e.party),f=()=>this.attempt(e.send("invite"));return i`<dialog ${p} aria-label=${o("tv_view")} @close=${()=>this.dispatchEvent(new Event("closed"))}>
<div tabindex="-1" autofocus>
<hey-robot-game layout="tv" .session=${e}>
<div class="join row spread">
${r?i`<hey-robot-join-code .url=${r}></hey-robot-join-code><b class="grow">${o("scan_short")}</b>`:s}
${!r&&e.isHost?i`<button class="chip" @click=${f}>${o("show_code")}</button>`:s}
${m(this.error)}
</div>
</hey-robot-game>
${h("close",o("close"),u)}
</div>
</dialog>`}};t.styles=[c,v],t=n([d("hey-robot-tv")],t);export{t as TvView};
