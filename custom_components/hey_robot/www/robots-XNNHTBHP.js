import{a as u}from"./chunk-HA6NGIAD.js";import{a as s,d as r,e as p,i as c,q as a,r as m,u as h,v as d,w as l}from"./chunk-HSDJTO7T.js";var e=class extends h{async firstUpdated(){this.setup=await this.attempt(this.session.send("get_setup"))}render(){let{setup:t}=this,{language:v}=this.game,i=t?.robots.filter(({languages:o})=>o.includes(v))??[],g=t?u(i.length?{...t,robots:i}:t):[];return r`<div class="stack">
${g.map(({id:o,name:f})=>{let n=o===t?.playing_robot;return r`<button aria-pressed=${n} @click=${()=>this.choose(o)}>${n?l("check"):p}${f}</button>`})}
${m(this.error)}
</div>`}choose(t){this.session.move("change_robot",{robot:t}),this.dispatchEvent(new Event("chosen"))}};e.styles=d,s([c()],e.prototype,"setup",2),e=s([a("hey-robot-robots")],e);export{e as Robots};
